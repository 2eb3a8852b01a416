"""Holding a converter's network, as it was computed on the CPU, against the golden."""

from typing import Any, NamedTuple

import numpy as np

from harness.case.types import Call, Tolerance
from harness.judge.compare import Mismatch, compare_value, differing
from harness.wire.events import Computed


class Comparison(NamedTuple):
    mismatches: list[Mismatch]
    gap: str
    """Why some value is neither right nor wrong."""


def compare_network(call: Call, computed: Computed, tolerance: Tolerance) -> Comparison:
    """Where a layer's result is open, an output is right or wrong only if it is so with both that were tried."""
    mismatches, is_whole = [], not computed.rejection
    for name, expected in (call.expect or {}).items():
        if name not in computed.outputs:
            is_whole = False
            continue
        first = computed.outputs[name]
        second = computed.otherwise.get(name, first)
        one = compare_value(name, expected, first, tolerance)
        other = one if second is first else compare_value(name, expected, second, tolerance)
        if one and other and _agree_on_an_error(expected, first, second, one[0].kind, tolerance):
            mismatches += one
        elif one or other:
            is_whole = False
    if not is_whole:
        return Comparison(mismatches, computed.gap or computed.rejection or "the network lacks an output")
    return Comparison(mismatches, "a network does not show what the inputs then hold" if call.inputs_after else "")


def _agree_on_an_error(expected: Any, first: Any, second: Any, kind: str, tolerance: Tolerance) -> bool:
    if kind != "value" or np.shape(first) != np.shape(second):
        return bool(np.shape(first) == np.shape(second))
    if not all(isinstance(each, np.ndarray) for each in (expected, first, second)):
        return bool(first == second)
    both = differing(expected, first, tolerance) & differing(expected, second, tolerance)
    return bool((both & ~differing(first, second, tolerance)).any())
