"""Whether a wrong answer is the known one."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.tensors import materialize
from harness.case.types import Declared, Symptom, Tolerance
from harness.judge.compare import compare_value, differing, limits_for
from harness.judge.failure import Failure
from harness.wire.values import dtype_name


def is_known(symptom: Symptom, failure: Failure, tolerance: Tolerance) -> bool:
    """`failure` is one output's. Each is judged alone, or a second wrong output could excuse the first."""
    [name], got = failure.outputs, symptom.got
    assert got
    if got.varies:
        return not got.outputs or _stays_within(materialize(got.outputs.get(name)), failure, tolerance)
    if name not in got.outputs or (failure.kind == "value" and isinstance(got.outputs[name], Declared)):
        return False
    golden = failure.golden[name]
    known = in_full(materialize(got.outputs[name]), golden, symptom.kind)
    return is_same(known, failure.answer[name], golden, tolerance)


def is_same(known: Any, actual: Any, golden: Any, tolerance: Tolerance) -> bool:
    if not isinstance(known, Declared) and not isinstance(actual, Declared):
        return not compare_value("", known, actual, _sized_by(golden, known, tolerance))
    stated, right, found = map(type_of, (known, golden, actual))
    # What `got` leaves out must be right.
    dtype, shape = stated.dtype or right.dtype, right.shape if stated.shape is None else stated.shape
    if found.shape is None or shape is None or dtype != found.dtype or len(shape) != len(found.shape):
        return False
    return all(a == b or isinstance(a, str) or isinstance(b, str) for a, b in zip(shape, found.shape, strict=True))


def _sized_by(golden: Any, known: Any, tolerance: Tolerance) -> Tolerance:
    """A wrong answer near 0 is held to the golden's atol, not to that of its own rounding or of plain zeros."""
    if not (isinstance(known, np.ndarray) and isinstance(golden, np.ndarray) and known.dtype == golden.dtype):
        return tolerance
    if not dtypes.is_inexact(dtype_name(golden)):
        return tolerance
    return replace(tolerance, atol=limits_for(np.concatenate([known, golden], axis=None), tolerance)[1])


def type_of(value: Any) -> Declared:
    if isinstance(value, np.ndarray):
        return Declared(dtype_name(value), value.shape)
    return value if isinstance(value, Declared) else Declared()


def in_full(known: Any, golden: Any, kind: str) -> Any:
    """`[2, 3, 4]` is enough: what the kind says is right is the golden's, which may lie in a file of its own."""
    if not (isinstance(known, np.ndarray) and isinstance(golden, np.ndarray)):
        return known
    if kind == "value" and known.shape == (golden.size,):
        known = known.reshape(golden.shape)
    if kind != "dtype" and dtype_name(known) in ("int64", "float32") and dtype_name(golden) != "string":
        with np.errstate(all="ignore"):
            cast = known.astype(golden.dtype)
        return cast if dtypes.is_inexact(dtype_name(golden)) or (cast == known).all() else known
    return known


def distance(one: Any, other: Any) -> tuple[float, ...]:
    """How far apart two answers are: in dtype, in shape, in elements that are not numbers, and in the others."""
    if not (isinstance(one, np.ndarray) and isinstance(other, np.ndarray)):
        return bool(compare_value("", one, other, Tolerance())), 0, 0, 0
    sizes = sum(abs(a - b) for a, b in zip_longest(one.shape, other.shape, fillvalue=-1))
    if sizes or one.dtype != other.dtype:
        return one.dtype != other.dtype, sizes, 0, 0
    wrong = differing(one, other, Tolerance())
    if dtype_name(one) == "string":
        return 0, 0, int(wrong.sum()), 0
    with np.errstate(all="ignore"):
        gaps = np.abs(np.subtract(*(dtypes.widen(each).reshape(-1)[wrong] for each in (one, other)), dtype=complex))
        return 0, 0, int((~np.isfinite(gaps)).sum()), float(np.square(gaps[np.isfinite(gaps)]).sum())


def wrong_elements(failure: Failure, tolerance: Tolerance) -> Any:
    """A flat mask, or None where the output is not a tensor of the golden's dtype and shape."""
    [name] = failure.outputs
    actual, golden = failure.answer.get(name), failure.golden.get(name)
    is_alike = isinstance(actual, np.ndarray) and type_of(actual) == type_of(golden)
    return differing(golden, actual, tolerance) if is_alike else None


def _stays_within(mask: Any, failure: Failure, tolerance: Tolerance) -> bool:
    wrong = wrong_elements(failure, tolerance)
    if mask is None or wrong is None or mask.size != wrong.size:
        return False
    return not (wrong & ~mask.reshape(-1)).any()
