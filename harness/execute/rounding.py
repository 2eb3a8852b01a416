"""Telling rounding from a fault, by a run in float64.

The first oracle runs the model in float64, and again as it is. The difference is what rounding costs on these inputs.
A target whose own error is of that size is as good as the oracle. The mean and the worst element must both be, or a
fault at two border elements would be lost.

A quantizer, a comparison or a cancellation makes that cost a matter of luck. So a target that is worse than the
ordinary run, or is off by more than a little, is held against runs with noise in the last bits of every value.

The golden must be as good as the target. Otherwise the oracle may be wrong, in both precisions and as the target is.
"""

import contextlib
import functools
from dataclasses import replace
from typing import Any

import numpy as np

from harness.backend_kit.rounding import RUNS, Error, error_of, gaps_of, is_float, nearby
from harness.case import dtypes
from harness.case.types import Call, Case, Step, Target, Tolerance
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.execute.replies import Skip
from harness.execute.scope import coarse_rounding, scope_of
from harness.judge.compare import compare_value
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial
from harness.models.kinds import kind_of
from harness.wire.values import leaves

_MARGIN, _MARGIN_OF_NOISE, _MARGIN_NEARBY = 4, 2, 4
"""Another order of summing costs up to a few times as much as the oracle's."""
_MOST = 0.05
_SMALL = {"float16": 0.05, "bfloat16": 0.2}
_USUALLY_SMALL = 1e-3


class Rounding:
    """What is measured on a case is kept, for its other outputs and targets."""

    def __init__(self, executor: Executor, case: Case) -> None:
        self._executor, self._case = executor, case
        self._measured: dict[tuple[int, bool, str | None], dict[str, Any]] = {}
        self._cut_short: set[int] = set()
        """The calls whose measuring ran out of time or memory."""

    def removed_from(self, trial: Trial, target: Target) -> Trial:
        """The trial without the failures that are only rounding."""
        kept = (each for each in trial.failures if self._is_a_sign(each, target) or not self._explains(each, target))
        return replace(trial, failures=tuple(kept))

    def excuses(self, call: int, name: str, values: list[Any], precision: str | None = None) -> bool:
        """Whether each of these values of an output is as near to the exact one as a correct implementation's."""
        if not (usual := self._measure(call).get(name)):
            return False
        exact = usual["exact"]
        own = [error_of(value, exact) for value in values]
        if None in own:  # as with the boxes whose score is over a threshold
            is_resized = any(getattr(value, "shape", None) != getattr(exact, "shape", None) for value in values)
            return bool(
                is_resized and self._has_steps and self._measure(call, True, precision).get(name, {}).get("resized")
            )
        plain = [error_of(value, exact, most_typical=1) for value in values]
        is_as_good = _is_within(own, usual["errors"], _MARGIN)
        if is_as_good and all(each and each.worst <= _USUALLY_SMALL for each in plain):
            return True
        if not (noisy := self._measure(call, True, precision).get(name)):
            return False
        if not (is_as_good or _is_within(own, noisy["errors"], _MARGIN_OF_NOISE)):
            return False
        allowed = _MARGIN_NEARBY * nearby(np.asarray(np.maximum(usual["gaps"], noisy["gaps"])))
        # Where steps fall is chance, so there a row may be off that no noise moved. `past_rounding` looks further.
        return all((gaps_of(value, exact) <= allowed).all() for value in values) or self._has_steps

    def may_hide_a_fault(self, failure: Failure) -> bool:
        """For a failure that is only rounding: whether the target's answer is that far from the exact one.

        Python may compute something else in float64, as with `torch.finfo`, so there the golden must be near it too.
        """
        [name] = failure.outputs
        exact = self._measure(failure.call or 0).get(name, {}).get("exact")
        sides = [failure.answer, *[failure.golden] * kind_of(self._case.model).is_code]
        errors = (error_of(each.get(name), exact) for each in sides)
        return any(error is None or error.mean > _MOST for error in errors)

    def cannot_tell(self, failure: Failure, target: Target) -> bool:
        """Whether the difference may be rounding, and no float64 run can say."""
        if failure.kind != "value" or self._is_a_sign(failure, target):
            return False
        [name], call = failure.outputs, failure.call or 0
        self._explains(failure, target)
        if call in self._cut_short:
            return True
        error = error_of(failure.answer.get(name), golden := failure.golden[name])
        if error is None or self._measure(call).get(name, {}).get("errors"):
            return False
        dtype = self._precision(target) or np.asarray(next(iter(leaves({name: golden}).values()))).dtype.name
        return dtypes.is_inexact(dtype) and error.worst <= _SMALL.get(dtype, _USUALLY_SMALL)

    def _is_a_sign(self, failure: Failure, target: Target) -> bool:
        """Whether a zero has the wrong sign, where the case minds that. It is an error of no size."""
        pairs = [(failure.golden.get(name), failure.answer.get(name)) for name in failure.outputs]
        minds = failure.kind == "value" and self._case.tolerance.on(target).signed_zero
        return bool(minds) and any(compare_value("", *pair, Tolerance(0, 1e300, signed_zero=True)) for pair in pairs)

    def _explains(self, failure: Failure, target: Target) -> bool:
        if failure.kind not in ("value", "shape") or failure.call is None:
            return False
        [name], call, precision = failure.outputs, failure.call, self._precision(target)
        answer, golden = failure.answer.get(name), failure.golden.get(name)
        if self.excuses(call, name, [answer, golden], precision):
            return True
        other = self._with_unrounded_sums if target.steps[-1].backend.skips_steps else None
        is_near = other and (other._passes(call, name, answer) or other.excuses(call, name, [answer], precision))
        return bool(is_near) and self.excuses(call, name, [golden], precision)

    def _passes(self, call: int, name: str, value: Any) -> bool:
        """Whether it is within the tolerance of the exact one."""
        exact = self._measure(call).get(name, {}).get("exact")
        is_tensors = isinstance(exact, np.ndarray) and isinstance(value, np.ndarray)
        return is_tensors and not compare_value(name, exact.astype(value.dtype), value, self._case.tolerance)

    @functools.cached_property
    def _with_unrounded_sums(self) -> "Rounding | None":
        other = kind_of(self._case.model).with_unrounded_sums(self._case)
        return Rounding(self._executor, other) if other else None

    def _precision(self, target: Target) -> str | None:
        """A quantizer's is in its default tolerance."""
        precision = scope_of(target).precision
        if precision and is_float(precision):
            return precision
        coarse = coarse_rounding(target, self._case.model)
        return coarse[0] if coarse else None

    @functools.cached_property
    def _has_steps(self) -> bool:
        return bool(kind_of(self._case.model).step_edges(self._case))

    def _measure(self, call: int, noisy: bool = False, precision: str | None = None) -> dict[str, Any]:
        """Empty if the oracle cannot run the model. A Python model may keep state, so its earlier calls come first."""
        key = call, noisy, precision if noisy else None
        if key not in self._measured:
            kind, self._measured[key] = kind_of(self._case.model), {}
            step = Step(kind.oracles[0].name, kind.oracles[0].options | {"noisy": noisy, "precision": key[2]})
            calls = [each for each in self._case.calls[0 if kind.is_code else call : call + 1] if not each.raises]
            asked = replace(self._case, calls=tuple(Call(each.inputs) for each in calls), example=0)
            timeout = (RUNS + 1) * max(self._case.timeout or 0, step.backend.timeout)
            with contextlib.suppress(Skip, HarnessError):
                run = self._executor.run(asked, step, None, timeout, "rounding")
                self._measured[key], stopped = run.answer or {}, run.seen.stopped
                if stopped and (stopped.kind == "timeout" or (stopped.kind == "crash" and stopped.from_harness)):
                    self._cut_short.add(call)
        return self._measured[key]


def _is_within(own: list[Any], errors: list[Any], margin: float) -> bool:
    fair = [Error(*each) for each in errors]
    return bool(fair) and all(
        each.mean <= margin * max(error.mean for error in fair)
        and each.worst <= margin * max(error.worst for error in fair)
        for each in own
    )
