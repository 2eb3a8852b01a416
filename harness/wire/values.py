"""Tensors and plain Python values as JSON plus blobs.

A worker may lack ml_dtypes, so there a dtype that numpy does not have is a one-field record named after it, which
holds the bit patterns: `[("bfloat16", uint16)]`. Sub-byte types take one byte each.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Callable

import numpy as np

Array = Any  # np.ndarray, whose type parameters differ between the numpy releases that a worker may have

# Name to its number in ONNX's TensorProto.DataType, and its width in bits.
EXTENDED = {
    "bfloat16": (16, 16),
    "float8_e4m3fn": (17, 8),
    "float8_e4m3fnuz": (18, 8),
    "float8_e5m2": (19, 8),
    "float8_e5m2fnuz": (20, 8),
    "uint4": (21, 4),
    "int4": (22, 4),
    "float4_e2m1fn": (23, 4),
    "float8_e8m0fnu": (24, 8),
    "uint2": (25, 2),
    "int2": (26, 2),
    "float6_e2m3fn": (27, 6),
    "float6_e3m2fn": (28, 6),
}


@dataclass(frozen=True, eq=False)
class Opaque:
    """A returned object that cannot cross the boundary. It equals nothing."""

    text: str

    def __repr__(self) -> str:
        return self.text


_PLAIN = frozenset([type(None), bool, int, float, str])
# `dtype.name` is computed in Python on every use.
_COMMON_NAMES = {np.dtype(code).type: np.dtype(code).name for code in "?bBhHiIlLqQefdFD"}


def dtype_name(array: Array) -> str:
    if name := _COMMON_NAMES.get(array.dtype.type):
        return str(name)
    if array.dtype.names:
        return str(array.dtype.names[0])
    return "string" if array.dtype.kind in "OUST" else str(array.dtype.name)


def bits_dtype(name: str) -> Any:
    if name in EXTENDED:
        return np.dtype([(name, np.uint16 if name == "bfloat16" else np.uint8)])
    return np.dtype(object if name == "string" else name)


def value_dtype(name: str) -> Any:
    if name in EXTENDED:
        import ml_dtypes

        return np.dtype(getattr(ml_dtypes, name))
    return bits_dtype(name)


def pack(value: Any, blobs: list[Any]) -> Any:
    """Turn `value` into JSON data, appending its binary parts to `blobs`."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, (np.ndarray, np.generic)):
        return _pack_array(np.asarray(value), blobs)
    if isinstance(value, (int, float, str)):
        return value
    if isinstance(value, list):
        return [pack(item, blobs) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [pack(item, blobs) for item in value]}
    if isinstance(value, dict):
        return {"dict": [[pack(key, blobs), pack(item, blobs)] for key, item in value.items()]}
    if isinstance(value, bytes):
        blobs.append(value)
        return {"bytes": len(blobs) - 1}
    return {"opaque": repr(value)[:200]}


def _pack_array(array: Array, blobs: list[Any]) -> Any:
    header = {"dtype": dtype_name(array), "shape": list(array.shape)}
    if header["dtype"] == "string":
        items = [item.decode("utf-8", "surrogateescape") if isinstance(item, bytes) else item for item in array.flat]
        return {**header, "strings": [str(item) for item in items]}
    if not array.dtype.isnative:
        array = array.astype(array.dtype.newbyteorder("="))
    blobs.append(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
    return {**header, "blob": len(blobs) - 1}


def unpack(data: Any, blobs: list[bytes], dtype: Callable[[str], Any]) -> Any:
    """The inverse of `pack`. Arrays are read-only views of the blobs."""
    if isinstance(data, list):
        return [unpack(item, blobs, dtype) for item in data]
    if not isinstance(data, dict):
        return data
    if "blob" in data:
        return np.frombuffer(blobs[data["blob"]], dtype(data["dtype"])).reshape(data["shape"])
    if "strings" in data:
        return np.array(data["strings"], dtype=object).reshape(data["shape"])
    if "dict" in data:
        return {unpack(key, blobs, dtype): unpack(item, blobs, dtype) for key, item in data["dict"]}
    if "tuple" in data:
        return tuple(unpack(item, blobs, dtype) for item in data["tuple"])
    return bytes(blobs[data["bytes"]]) if "bytes" in data else Opaque(data["opaque"])


def map_arrays(function: Callable[[Array], Any], value: Any) -> Any:
    return map_leaves(lambda _, leaf: function(leaf) if isinstance(leaf, np.ndarray) else leaf, value, "")


def map_leaves(function: Callable[[str, Any], Any], value: Any, path: str) -> Any:
    """`function` is given each value that is no list, tuple or dict, with its path: `xs.0`, `batch.mask`."""
    if isinstance(value, (list, tuple)):
        return type(value)(map_leaves(function, item, f"{path}.{key}") for key, item in enumerate(value))
    if isinstance(value, dict):
        return {key: map_leaves(function, item, f"{path}.{key}") for key, item in value.items()}
    return function(path, value)


def leaves(values: dict[str, Any]) -> dict[str, Any]:
    """A call's inputs with the nested ones opened, in order and by path."""
    found: dict[str, Any] = {}
    for name, value in values.items():
        map_leaves(found.__setitem__, value, name)
    return found


def as_values(value: Any) -> Any:
    """The same value with arrays of bit patterns turned into arrays of ml_dtypes' types."""
    return map_arrays(lambda array: array.view(value_dtype(dtype_name(array))), value)


def name_outputs(returned: Any, whole: Collection[str] = ()) -> dict[str, Any]:
    """Name what a Python model returned by its place: `0`, `logits`, `cache.0`. Names in `whole` are not opened."""
    named: dict[str, Any] = {}

    def visit(name: str, value: Any) -> None:
        if name in whole or not isinstance(value, (list, tuple, dict)) or not value:
            name = name or "0"
            while name in named:  # {"a.0": x, "a": [y]}: neither may hide the other
                name += "'"
            named[name] = value
            return
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            visit(f"{name}.{key}" if name else str(key), item)

    visit("", returned)
    return named


def by_place(names: list[str], values: Any) -> dict[str, Any]:
    """A graph's outputs by name. One too many is named by its place, and so is a repeat that differs from the first."""
    values = list(values)
    found: dict[str, Any] = {}
    for place, value in enumerate(values):
        name = names[place] if place < len(names) else str(place)
        found[str(place) if name in found and _content(found[name]) != _content(value) else name] = value
    return {name: value for name, value in found.items() if name not in names[len(values) :]}


def _content(value: Any) -> Any:
    is_numbers = isinstance(value, np.ndarray) and value.dtype != object
    return (value.dtype, value.shape, value.tobytes()) if is_numbers else repr(value)
