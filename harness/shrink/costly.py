"""What is particular to reducing a cost."""

from dataclasses import replace
from typing import Any

import numpy as np

from harness.case import dtypes, golden
from harness.case.tensors import Fill
from harness.case.types import Call, Case
from harness.format.write import INLINE_ELEMENTS
from harness.judge.costs import COUNTED, halfway
from harness.judge.failure import Failure
from harness.shrink.failing import FailingTarget
from harness.wire.values import dtype_name


def _limited(case: Case, kind: str, limit: float) -> Case:
    assert case.cost
    return replace(case, cost=replace(case.cost, limits={kind: limit}))


def holding_to(case: Case, failure: Failure) -> Case:
    """A part with the slow nodes has at least the ratio of the whole, so the limit rises as the model shrinks.

    That keeps the search from ending on some lesser change, and lets few samples decide.
    """
    if not (case.cost and failure.ratio):
        return case
    return _limited(case, failure.kind, max(halfway(failure.ratio.low), case.cost.limits[failure.kind]))


def with_limit_for(case: Case, failure: Failure) -> Case:
    """For a new case: a limit that is well clear of both its releases."""
    assert failure.ratio
    return _limited(case, failure.kind, round(min(halfway(failure.ratio.ratio), COUNTED), 2))


def without_stored_tensors(failing: FailingTarget, case: Case) -> Case:
    """With no golden, and with generated inputs in place of large ones if the cost stays."""
    bare = replace(case, calls=tuple(Call(call.inputs) for call in case.calls), weights={})
    calls = tuple(Call({name: _generated(value) for name, value in call.inputs.items()}) for call in bare.calls)
    generated = replace(bare, calls=calls)
    return (
        generated if failing.shows(failing.run(holding_to(golden.with_tensors(generated), failing.failure))) else bare
    )


def _generated(value: Any) -> Any:
    if not isinstance(value, np.ndarray) or value.size <= INLINE_ELEMENTS or value.dtype.kind not in "fiu":
        return value
    low, high = (dtypes.plain(each, dtype_name(value)) for each in (value.min(), value.max()))
    if value.dtype.kind == "f" and not (np.isfinite(value).all() and value.min() >= 0):
        return Fill(dtype_name(value), value.shape, "normal")
    return (
        Fill(dtype_name(value), value.shape, "uniform", range=(low, high))
        if low < high
        else Fill(dtype_name(value), value.shape, low)
    )
