"""A torch case with fewer calls, or with smaller and rounder inputs. Each needs a new golden."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.case.types import Case
from harness.models.graphs import rounder_values, smaller_shapes

_FEW_ELEMENTS = 16  # fewer would not be worth a compile


def with_calls(case: Case, kept: Iterable[int]) -> Case:
    """The first is the example, as it is in a case file."""
    return replace(case, calls=tuple(replace(case.calls[index], expect=None) for index in kept), example=0)


def without_golden(case: Case) -> Case:
    return replace(case, calls=tuple(replace(call, expect=None) for call in case.calls))


def with_smaller_shapes(case: Case) -> Iterator[Case]:
    tensors = _tensors(case)
    for cut, _ in smaller_shapes(tensors) if any(each.size > _FEW_ELEMENTS for each in tensors.values()) else ():
        dynamic = ((name, axis) for name, axes in case.axes.items() if name in tensors for axis in axes)
        if all(cut[name].shape[axis] == tensors[name].shape[axis] for name, axis in dynamic):
            yield _with_inputs(case, cut)


def with_rounder_values(case: Case) -> Iterator[Case]:
    return (_with_inputs(case, tensors) for tensors in rounder_values(_tensors(case)))


def _tensors(case: Case) -> dict[str, Any]:
    """None of a case with several calls, whose inputs may have to agree."""
    inputs = case.calls[0].inputs if len(case.calls) == 1 else {}
    return {name: value for name, value in inputs.items() if isinstance(value, np.ndarray)}


def _with_inputs(case: Case, tensors: dict[str, Any]) -> Case:
    [call] = case.calls
    return replace(case, calls=(replace(call, inputs=call.inputs | tensors, expect=None),))
