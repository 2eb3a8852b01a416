"""Dtype names, and what each dtype can hold."""

from typing import Any

import ml_dtypes
import numpy as np

from harness.errors import unknown
from harness.wire.values import EXTENDED, value_dtype

NAMES = (
    *("bool", "string", "float16", "float32", "float64", "complex64", "complex128"),
    *(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)),
    *(name for name in EXTENDED if hasattr(ml_dtypes, name)),
)
_SPELLINGS = {
    **{name.replace("_", ""): name for name in NAMES},
    **{f"{prefix}{bits}": f"float{bits}" for prefix in ("f", "fp") for bits in (16, 32, 64)},
    **{f"{short}{bits}": f"{long}{bits}" for short, long in [("i", "int"), ("u", "uint")] for bits in (16, 32, 64)},
    # `float` as in ONNX and torch. `int` is left out: it is int32 in torch and int64 in numpy.
    **{"float": "float32", "double": "float64", "half": "float16", "bf16": "bfloat16", "long": "int64"},
    **{"str": "string", "boolean": "bool", "float4e2m1": "float4_e2m1fn", "float8e8m0": "float8_e8m0fnu"},
}


def canonical(spelling: str) -> str:
    word = spelling.strip().lower()
    for prefix in ("torch.", "numpy.", "np."):
        word = word.removeprefix(prefix)
    if word == "int":
        raise ValueError("the dtype 'int' is ambiguous; write int32 or int64")
    if word.replace("_", "") not in _SPELLINGS:
        raise ValueError(unknown("dtype", spelling, NAMES))
    return _SPELLINGS[word.replace("_", "")]


def is_integer(name: str) -> bool:
    return name.startswith(("int", "uint"))


def is_inexact(name: str) -> bool:
    return name.startswith(("float", "bfloat", "complex"))


def integer_range(name: str) -> tuple[int, int]:
    if name == "bool":
        return 0, 1
    info = ml_dtypes.iinfo(value_dtype(name))
    return int(info.min), int(info.max)


def shortest(item: Any) -> float | int:
    """The number with the shortest spelling that reads back as this float in its own dtype."""
    number = float(str(item))
    if type(item)(number) != item:
        number = float(item)
    return int(number) if number.is_integer() and abs(number) < 1e9 and str(number) != "-0.0" else number


def plain(item: Any, dtype: str) -> Any:
    """An element of a tensor, as a case spells it."""
    if dtype == "string" or dtype.startswith("complex"):
        return str(item)
    if not is_inexact(dtype):
        return bool(item) if dtype == "bool" else int(item)
    return shortest(item)


def widen(array: Any) -> Any:
    """The same values in a dtype that numpy can compute with and print."""
    name = array.dtype.name
    with np.errstate(invalid="ignore"):
        if is_inexact(name):
            return array.astype(np.complex128 if name.startswith("complex") else np.float64)
        return array.astype(np.int8) if name in EXTENDED else array
