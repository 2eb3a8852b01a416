"""How much a correct implementation rounds on a model. The oracles measure it, and the host holds a target to it."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from harness.wire.values import leaves

_FRACTION_BITS = {"float64": 52, "float32": 23, "float16": 10, "bfloat16": 7}
_UNITS = {"float64": 8, "float32": 8, "float16": 1, "bfloat16": 1}
"""Of noise, in the last place. Backends approximate functions in float32, and sum the 16-bit types in float32."""
_TAIL = 1 / _UNITS["float32"]
"""Above this, those units are more than one of the number 1."""
RUNS = 8
_HUGE = 1e100
_SLICE = 8
"""The fewest elements that tell what a row or a channel is off by."""


class Error(NamedTuple):
    """Each element's is relative to its own size, or to a typical element's if that is larger."""

    mean: float
    worst: float


def gaps_of(value: Any, exact: Any) -> Any:
    """How far each element is from the exact one. None if they differ in shape, or in where they are not finite."""
    pairs = [[np.asarray(leaf) for leaf in leaves({"": each}).values()] for each in (value, exact)]
    if [each.shape for each in pairs[0]] != [each.shape for each in pairs[1]] or not pairs[0]:
        return None
    gaps = list(map(_gaps, *pairs))
    if any(each is None for each in gaps):
        return None
    return gaps[0] if len(gaps) == 1 else np.concatenate(gaps, axis=None)


def _gaps(value: Any, exact: Any) -> Any:
    if {value.dtype.kind, exact.dtype.kind} & set("OUS"):
        return None
    wide, true = _wide(value), _wide(exact)
    finite = np.isfinite(true)
    if value.dtype.name in ("float16", "float32"):  # it may overflow, or come just short of that
        most = float(np.finfo(value.dtype).max)
        wide, true = (np.where(finite, np.clip(each, -most, most), each) for each in (wide, true))
    if not (np.isfinite(wide[finite]).all() and np.array_equal(wide[~finite], true[~finite], equal_nan=True)):
        return None
    with np.errstate(all="ignore"):
        gaps = np.where(finite, np.abs(wide - true), 0)
    return np.maximum(gaps, value != exact) if value.dtype.kind in "iu" else gaps  # float64 cannot hold every int64


def _wide(array: Any) -> Any:
    return array.astype(np.complex128 if array.dtype.kind == "c" else np.float64)


def error_of(value: Any, exact: Any, most_typical: float = np.inf) -> Error | None:
    if (gaps := gaps_of(value, exact)) is None:
        return None
    sizes = np.concatenate([np.abs(_wide(np.asarray(leaf))) for leaf in leaves({"": exact}).values()], axis=None)
    sizes = np.where(np.isfinite(sizes), sizes, 0)
    # Most elements may be a mask's huge number, which says nothing of the others.
    low, median = np.quantile(sizes[sizes > 0], [0.01, 0.5]) if sizes.any() else (1, 1)
    with np.errstate(over="ignore"):
        errors = np.minimum(gaps.reshape(-1) / np.maximum(sizes, min(median, 1000 * low, most_typical)), _HUGE)
    return Error(float(np.sqrt(np.square(errors).sum() / max(errors.size, 1))), float(errors.max(initial=0)))


def nearby(gaps: Any) -> Any:
    """For each element, the largest gap in its row or its channel, whichever is less. One channel excuses no other."""
    result = np.full(gaps.shape, gaps.max(initial=0))
    for axis, size in enumerate(gaps.shape):
        if gaps.size >= _SLICE * size > 0:
            result = np.minimum(result, gaps.max(tuple(set(range(gaps.ndim)) - {axis}), keepdims=True))
    return result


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
        return np.asarray(wide * (1 + was_rounded * self._signs(array) * (_UNITS[dtype] * 2.0**-bits)))

    def added_to_tail(self, array: Any) -> Any:
        """For a function such as a sigmoid, which backends work out beside a 1 in float32.

        Its small values are then only as exact as that 1. None changes its sign or more than doubles, so a gate that is
        shut stays shut.
        """
        wide = array.astype(np.float64)
        return np.asarray(wide + self._signs(array) * np.where(wide < _TAIL, np.minimum(wide, 2.0**-23), 0))

    def added_before_steps(self, array: Any, step: float) -> Any:
        """For a quantizer, which backends work out from the low end of its 256 steps, in float32."""
        moved = np.nan_to_num(self.added_to(array, array.dtype.name) - array)  # an infinity stays
        return np.asarray(array + np.sign(moved) * np.maximum(np.abs(moved), step * 256 * 2.0**-23))

    def _signs(self, array: Any) -> Any:
        return self._sign * (2 * self._random.integers(0, 2, array.shape, np.int8) - 1)


def is_float(dtype: str) -> bool:
    return dtype in _FRACTION_BITS


def measure(exact: dict[str, Any], run: Callable[[Noise | None], dict[str, Any]], options: Any) -> dict[str, Any]:
    """The answer to the task `rounding`, for one ordinary run or, with the option `noisy`, for several with noise.

    For each output it has the `exact` value, each run's `errors`, each element's largest `gaps`, and whether some run
    has `resized` it.
    """
    noises = [Noise(number, options.get("precision")) for number in range(RUNS)] if options.get("noisy") else [None]
    found = {name: {"exact": value, "errors": [], "gaps": 0.0, "resized": False} for name, value in exact.items()}
    for noise in noises:
        with contextlib.suppress(*[Exception] if noise else []):  # it changed a size that a later node relies on
            for name, value in run(noise).items():
                own = found[name]
                own["resized"] |= getattr(value, "shape", None) != getattr(exact[name], "shape", None)
                if error := error_of(value, exact[name]):
                    own["errors"].append(list(error))
                    own["gaps"] = np.asarray(np.maximum(own["gaps"], gaps_of(value, exact[name])))
    return found
