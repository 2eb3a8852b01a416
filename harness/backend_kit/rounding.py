"""How much a correct implementation rounds on a model. The oracles measure it, and the host holds a target to it."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

_FRACTION_BITS = {"float64": 52, "float32": 23, "float16": 10, "bfloat16": 7}
_UNITS = {"float64": 8, "float32": 8, "float16": 1, "bfloat16": 1}
"""Of noise, in the last place. Backends approximate functions in float32, and sum the 16-bit types in float32."""
_RUNS = 8
_HUGE, _LARGEST_HALF = 1e100, 65504


class Error(NamedTuple):
    """Each element's is relative to its own size, or to a typical element's if that is larger."""

    mean: float
    worst: float


def error_of(value: Any, exact: Any) -> Error | None:
    """None if the two differ in shape, or in where they are NaN or infinite."""
    if not all(isinstance(each, np.ndarray) and each.dtype.kind not in "OcUS" for each in (value, exact)):
        return None
    if value.shape != exact.shape:
        return None
    if value.dtype == np.float16:  # it may overflow, or come just short of that
        value, exact = (np.clip(each, -_LARGEST_HALF, _LARGEST_HALF) for each in (value, exact))
    value, exact = (each.astype(np.float64).reshape(-1) for each in (value, exact))
    finite = np.isfinite(exact)
    if not (np.isfinite(value[finite]).all() and np.array_equal(value[~finite], exact[~finite], equal_nan=True)):
        return None
    sizes = np.abs(exact[finite])
    typical = np.median(sizes[sizes > 0]) if sizes.any() else 1
    with np.errstate(over="ignore"):
        errors = np.minimum(np.abs(value[finite] - exact[finite]) / np.maximum(sizes, typical), _HUGE)
    return Error(float(np.sqrt(np.square(errors).sum() / max(errors.size, 1))), float(errors.max(initial=0)))


class Noise:
    """Moves floats up or down in their last bits. An odd run moves each element the other way than the run before."""

    def __init__(self, run: int, precision: str | None) -> None:
        """`precision`: the dtype that the target computes in, where that is narrower than the model's."""
        self.precision = precision
        self._random, self._sign = np.random.default_rng(run // 2), (1, -1)[run % 2]

    def added_to(self, array: Any, dtype: str) -> Any:
        """The result is float64. A value with few digits, such as 2.5, is exact, so a mishandled tie stays a fault."""
        dtype = min(dtype, self.precision or dtype, key=_FRACTION_BITS.__getitem__)
        bits, wide = _FRACTION_BITS[dtype], array.astype(np.float64)
        was_rounded = np.frexp(wide)[0] * 2.0 ** (bits - bits // 2 + 1) % 1 != 0
        signs = self._sign * (2 * self._random.integers(0, 2, array.shape, np.int8) - 1)
        return np.asarray(wide * (1 + was_rounded * signs * (_UNITS[dtype] * 2.0**-bits)))


def is_float(dtype: str) -> bool:
    return dtype in _FRACTION_BITS


def measure(exact: dict[str, Any], run: Callable[[Noise | None], dict[str, Any]], options: Any) -> dict[str, Any]:
    """The answer to the task `rounding`: for each output, its float64 value and the errors of correct runs.

    That is one ordinary run, or with the option `noisy`, several with noise.
    """
    noises = [Noise(number, options.get("precision")) for number in range(_RUNS)] if options.get("noisy") else [None]
    errors: dict[str, list[Any]] = {name: [] for name in exact}
    for noise in noises:
        with contextlib.suppress(*[Exception] if noise else []):  # it changed a size that a later node relies on
            for name, value in run(noise).items():
                error = error_of(value, exact.get(name))
                errors.setdefault(name, []).append(error and list(error))
    return {name: {"exact": value, "errors": errors[name]} for name, value in exact.items()}
