"""Strict comparison: names, count, dtype, shape, then values."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.types import Tolerance
from harness.wire.values import Array, dtype_name

# (rtol, atol). Floats of 8 bits or fewer are exact.
DEFAULT_TOLERANCES = {
    "float64": (1e-7, 1e-9),
    "float32": (1e-4, 1e-5),
    "float16": (2e-3, 1e-3),
    "bfloat16": (1.6e-2, 1e-3),
    "complex128": (1e-7, 1e-9),
    "complex64": (1e-4, 1e-5),
}
_RTOLS_OF_THE_LARGEST = 10
"""The most that a default atol may be. It leaves room for a small result of larger numbers, which has their errors."""
_WORST_SHOWN = 5
_PICTURE_ROWS, _PICTURE_COLUMNS = 32, 64


@dataclass(frozen=True)
class Mismatch:
    kind: str
    output: str
    message: str
    picture: dict[str, Any] | None = None
    """Where the values differ: the tensor's shape, and rows of digits from 0 (no element of the cell) to 9 (all)."""
    extent: tuple[int, float] | None = None
    """How many values differ, and the largest difference."""


def compare_outputs(expected: dict[str, Any], actual: dict[str, Any], tolerance: Tolerance) -> list[Mismatch]:
    found = compare_names(expected, actual)
    for name in expected:
        if name in actual:
            atols = [each for each in tolerance.outputs.get(name, ()) if np.shape(each) == np.shape(expected[name])]
            own = replace(tolerance, atol=atols[0].reshape(-1)) if atols else tolerance
            found += compare_value(name, expected[name], actual[name], own)
    return found


def compare_names(expected: dict[str, Any], actual: dict[str, Any]) -> list[Mismatch]:
    def listed(names: dict[str, Any]) -> str:
        return ", ".join(map(repr, list(names)[:12])) or "none"

    missing = [(name, f"is missing; the outputs are {listed(actual)}") for name in expected if name not in actual]
    extra = [(name, f"is not expected; the golden has {listed(expected)}") for name in actual if name not in expected]
    return [Mismatch("outputs", name, f"output {name!r} {cause}") for name, cause in missing + extra]


def compare_type(name: str, expected: Array, dtype: str, shape: Any) -> list[Mismatch]:
    """A size of -1 is one that an engine knows only at run time."""
    if dtype != dtype_name(expected):
        return [Mismatch("dtype", name, f"{name!r} has dtype {dtype}, expected {dtype_name(expected)}")]
    if len(shape) != expected.ndim or any(
        got not in (-1, want) for got, want in zip(shape, expected.shape, strict=True)
    ):
        return [Mismatch("shape", name, f"{name!r} has shape {list(shape)}, expected {list(expected.shape)}")]
    return []


def compare_value(name: str, expected: Any, actual: Any, tolerance: Tolerance) -> list[Mismatch]:
    if isinstance(expected, np.ndarray):
        actual = as_tensor(actual, expected)
    if type(expected) is not type(actual):
        return [Mismatch("dtype", name, f"{name!r} is {_describe(actual)}, expected {_describe(expected)}")]
    if isinstance(expected, np.ndarray):
        wrong_type = compare_type(name, expected, dtype_name(actual), actual.shape)
        return wrong_type or _compare_elements(name, expected, actual, tolerance)
    if isinstance(expected, list | tuple | dict):
        want, got = ({str(k): v for k, v in _items(value)} for value in (expected, actual))
        if want.keys() != got.keys() or len(expected) != len(actual):
            return [Mismatch("shape", name, f"{name!r} is {_describe(actual)}, expected {_describe(expected)}")]
        found = (item for key in want for item in compare_value(f"{name}.{key}", want[key], got[key], tolerance))
        return [Mismatch(item.kind, name, item.message, item.picture) for item in found]
    if isinstance(expected, float):
        # A plain value is exact unless the case gives a tolerance.
        exact = Tolerance(tolerance.rtol or 0, tolerance.atol or 0, tolerance.signed_zero)
        same = not differing(np.array(expected), np.array(actual), exact).any()
    else:
        same = expected == actual
    return [] if same else [Mismatch("value", name, f"{name!r} is {_describe(actual)}, expected {_describe(expected)}")]


def _items(value: Any) -> Any:
    return value.items() if isinstance(value, dict) else enumerate(value)


def as_tensor(actual: Any, expected: Array) -> Any:
    """A Python number or string compares as a 0-d tensor."""
    if isinstance(actual, float):
        with np.errstate(over="ignore"):
            return np.array(actual, np.float64 if expected.dtype == np.float64 else np.float32)
    if isinstance(actual, int) and not -(2**63) <= actual < 2**63:
        return actual
    if isinstance(actual, int | str):
        return np.array(actual, object if isinstance(actual, str) else None)
    return actual


def _describe(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"a {dtype_name(value)} tensor of shape {list(value.shape)}"
    if isinstance(value, list | tuple):
        return f"a {type(value).__name__} of {len(value)}"
    if isinstance(value, dict):
        return f"a dict with keys {list(value)[:12]}"
    return "None" if value is None else f"{repr(value)[:200]} ({type(value).__name__})"


def limits_for(expected: Array, tolerance: Tolerance) -> tuple[float, float]:
    """The rtol and atol for a float tensor. A default atol shrinks with the tensor, or zeros would pass for it."""
    dtype = dtype_name(expected)
    rtol, atol = tolerance.defaults.get(dtype) or DEFAULT_TOLERANCES.get(dtype, (0, 0))
    if tolerance.atol is not None:
        atol = tolerance.atol
    else:
        sizes = np.abs(dtypes.widen(expected))
        if largest := float(np.max(sizes, initial=0, where=np.isfinite(sizes))):
            atol = min(atol, min(_RTOLS_OF_THE_LARGEST * rtol, 0.5) * largest)
    return rtol if tolerance.rtol is None else tolerance.rtol, atol


def differing(expected: Array, actual: Array, tolerance: Tolerance) -> Array:
    """Which elements differ, as a flat mask. The two have one dtype and shape."""
    want, got = dtypes.widen(expected).reshape(-1), dtypes.widen(actual).reshape(-1)
    if not dtypes.is_inexact(dtype_name(expected)):
        return np.asarray(want != got, bool)
    rtol, atol = limits_for(expected, tolerance)
    with np.errstate(all="ignore"):
        close = np.isfinite(want) & np.isfinite(got) & (np.abs(got - want) <= atol + rtol * np.abs(want))
        same = close | (want == got) | (np.isnan(want) & np.isnan(got))
    if tolerance.signed_zero:
        same &= ~((want == 0) & (got == 0) & (np.signbit(want.real) != np.signbit(got.real)))
    return ~same


def accepts_zeros(expected: Any, tolerance: Tolerance) -> bool:
    """Whether the tolerance hides all that the golden says."""
    if not isinstance(expected, np.ndarray) or not dtypes.is_inexact(dtype_name(expected)):
        return False
    return bool(dtypes.widen(expected).any()) and not differing(expected, np.zeros_like(expected), tolerance).any()


def _compare_elements(name: str, expected: Array, actual: Array, tolerance: Tolerance) -> list[Mismatch]:
    is_small = expected.nbytes < 2**16 and expected.dtype == actual.dtype and not expected.dtype.hasobject
    if is_small and expected.tobytes() == actual.tobytes():  # most are, and this is far quicker
        return []
    mask = differing(expected, actual, tolerance)
    if not mask.any():
        return []
    places, dtype = np.flatnonzero(mask), dtype_name(expected)
    want, got = expected.reshape(-1)[places], actual.reshape(-1)[places]
    if dtype == "string":
        gaps = np.zeros(len(places))
    else:
        wide = np.complex128 if dtype.startswith("complex") else np.float64
        with np.errstate(all="ignore"):
            gaps = np.nan_to_num(np.abs(got.astype(wide) - want.astype(wide)), nan=np.inf, posinf=np.inf)
    rows = [("index", "expected", "actual")]
    for worst in np.argsort(-gaps, kind="stable")[:_WORST_SHOWN]:
        index = [int(axis) for axis in np.unravel_index(places[worst], expected.shape)]
        rows.append((str(index), _element(want[worst]), _element(got[worst])))
    widths = [max(len(row[column]) for row in rows) for column in range(3)]
    lines = [
        f"{name!r} differs in {len(places)} of {expected.size} elements ({dtype}{list(expected.shape)})",
        *("  " + "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)) for row in rows),
        _passing_tolerance(expected, want, gaps, tolerance),
    ]
    return [Mismatch("value", name, "\n".join(lines), _picture(name, mask, expected.shape), (len(places), gaps.max()))]


def _element(value: Any) -> str:
    return repr(value[:40]) if isinstance(value, str) else str(value)


def _passing_tolerance(expected: Array, want: Array, gaps: Array, tolerance: Tolerance) -> str:
    """`want` and `gaps` are those of the elements that differ."""
    if not dtypes.is_inexact(dtype := dtype_name(expected)):
        return f"{dtype} is compared exactly: no tolerance applies"
    if not np.isfinite(gaps).all() or not gaps.all():
        return "no tolerance would pass: a NaN, an infinity or the sign of a zero differs"
    rtol, atol = limits_for(expected, tolerance)
    with np.errstate(all="ignore"):
        relative = float((gaps / np.abs(dtypes.widen(want))).max())
    other = f" or rtol {_round_up(relative)}" if math.isfinite(relative) else ""
    allowed = f"{atol:.3g}" if np.ndim(atol) == 0 else f"{np.min(atol):.3g} to {np.max(atol):.3g}, by channel"
    return f"allowed: rtol {rtol:g}, atol {allowed}; it would pass with atol {_round_up(float(gaps.max()))}{other}"


def _round_up(value: float) -> str:
    shown = f"{value:.3g}"
    return shown if float(shown) >= value else f"{value * 1.005:.3g}"


def _picture(name: str, mask: Array, shape: tuple[int, ...]) -> dict[str, Any]:
    grid = mask.reshape(-1, shape[-1] if shape else 1).astype(np.float32)
    for axis, most in enumerate((_PICTURE_ROWS, _PICTURE_COLUMNS)):
        # Not np.unique, which imports numpy.ma.
        starts = sorted(set(np.linspace(0, grid.shape[axis], most, endpoint=False).astype(int).tolist()))
        counts = np.diff(starts, append=grid.shape[axis])
        grid = np.add.reduceat(grid, starts, axis) / np.expand_dims(counts, 1 - axis)
    rows = ["".join(map(str, row)) for row in np.clip(np.ceil(grid * 9), 0, 9).astype(int)]
    return {"output": name, "shape": list(shape), "rows": rows}
