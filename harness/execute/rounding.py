"""Telling rounding from a fault, by a run in float64.

The first oracle runs the model in float64, and again as it is. The difference is what rounding costs on these inputs.
A target whose own error is of that size is as good as the oracle. The mean and the worst element must both be, or a
fault at two border elements would be lost.

A quantizer, a comparison or a cancellation makes that cost a matter of luck. So a target that is worse than the
ordinary run is also held against runs with noise in the last bits of every value.

The golden must be as good as the target. Otherwise the oracle may be wrong, in both precisions and as the target is.
"""

from dataclasses import replace
from typing import Any

from harness.backend_kit.rounding import Error, error_of, is_float
from harness.case.types import Call, Case, Step, Target, Tolerance
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.execute.scope import scope_of
from harness.judge.compare import compare_value
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.models.kinds import kind_of

_MARGINS = {False: 4, True: 2}
"""Without noise and with it. Another order of summing costs up to a few times as much as the oracle's."""
_MOST = 0.05
_SMALL = {"float16": 0.05, "bfloat16": 0.2}
_USUALLY_SMALL = 1e-3


class Rounding:
    """What is measured on a case is kept, for its other outputs and targets."""

    def __init__(self, executor: Executor, case: Case) -> None:
        self._executor, self._case = executor, case
        self._measured: dict[tuple[int, bool, str | None], dict[str, Any]] = {}

    def removed_from(self, trial: Trial, target: Target) -> Trial:
        """The trial without the failures that are only rounding."""
        precision = _precision(target)
        signs = self._case.tolerance.on(target).signed_zero
        kept = (each for each in trial.failures if (signs and _is_a_sign(each)) or not self._explains(each, precision))
        return replace(trial, failures=tuple(kept))

    def excuses(self, call: int, name: str, values: list[Any], precision: str | None = None) -> bool:
        """Whether each of these values of an output is as near to the exact one as a correct implementation's."""
        if not (usual := self._measure(call).get(name)):
            return False
        own = [error_of(value, usual["exact"]) for value in values]
        if None in own:
            is_resized = any(getattr(value, "shape", None) != getattr(usual["exact"], "shape", ()) for value in values)
            return is_resized and self._size_varies(call, name, precision)
        return any(
            _is_within(own, self._measure(call, noisy, precision).get(name, {}).get("errors", []), margin)
            for noisy, margin in _MARGINS.items()
        )

    def may_hide_a_fault(self, failure: Failure) -> bool:
        """For a failure that is only rounding: whether the target's answer is that far from the exact one."""
        [name] = failure.outputs
        error = error_of(failure.answer.get(name), self._measure(failure.call or 0).get(name, {}).get("exact"))
        return error is None or error.mean > _MOST

    def cannot_tell(self, failure: Failure, target: Target) -> bool:
        """Whether the difference is small enough to be rounding, and no float64 run can say."""
        if failure.kind != "value" or self._measure(failure.call or 0):
            return False
        golden = failure.golden[failure.outputs[0]]
        error = error_of(failure.answer.get(failure.outputs[0]), golden)
        dtype = _precision(target) or str(getattr(golden, "dtype", ""))
        return error is not None and "float" in dtype and error.worst <= _SMALL.get(dtype, _USUALLY_SMALL)

    def _explains(self, failure: Failure, precision: str | None) -> bool:
        if failure.kind not in ("value", "shape") or failure.call is None:
            return False
        [name] = failure.outputs
        return self.excuses(failure.call, name, [failure.answer.get(name), failure.golden.get(name)], precision)

    def _size_varies(self, call: int, name: str, precision: str | None) -> bool:
        """As that of the boxes whose score is over a threshold."""
        has_steps = kind_of(self._case.model).step_edges(self._case)
        return bool(has_steps) and None in self._measure(call, True, precision).get(name, {}).get("errors", [])

    def _measure(self, call: int, noisy: bool = False, precision: str | None = None) -> dict[str, Any]:
        """Empty if the oracle cannot run the model."""
        key = call, noisy, precision if noisy else None
        if key not in self._measured:
            oracle = kind_of(self._case.model).oracles[0]
            step = Step(oracle.name, oracle.options | {"noisy": noisy, "precision": key[2]})
            single = replace(self._case, calls=(Call(self._case.calls[call].inputs),), example=0)
            try:
                self._measured[key] = self._executor.task(single, step, "rounding")
            except HarnessError:
                self._measured[key] = {}
        return self._measured[key]


def _is_a_sign(failure: Failure) -> bool:
    """Whether a zero has the wrong sign, which is an error of no size."""
    pairs = [(failure.golden.get(name), failure.answer.get(name)) for name in failure.outputs]
    only_signs = Tolerance(0, 1e300, signed_zero=True)
    return failure.kind == "value" and any(compare_value("", *pair, only_signs) for pair in pairs)


def _precision(target: Target) -> str | None:
    """A quantizer's is in its default tolerance."""
    precision = scope_of(target).precision
    return precision if precision and is_float(precision) else None


def _is_within(own: list[Any], errors: list[Any], margin: float) -> bool:
    fair = [Error(*each) for each in errors if each]
    return bool(fair) and all(
        each.mean <= margin * max(error.mean for error in fair)
        and each.worst <= margin * max(error.worst for error in fair)
        for each in own
    )
