"""Measuring what a model costs on one target as a ratio to another. The sides take turns, a new process each time."""

import math
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from harness.case.types import Case, Step, Target
from harness.environments.pins import Pins
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.execute.made import Made, after
from harness.execute.replies import Skip, StepRun
from harness.judge.costs import FEWEST_SAMPLES, Ratio, ratio_of
from harness.judge.failure import Failure
from harness.models.kinds import kind_of

MOST_ROUNDS = 60
_turn = threading.Lock()
"""Two measurements at once would disturb each other."""


@dataclass(frozen=True)
class Side:
    executor: Executor
    case: Case
    """Its tensors must be ready. It needs no golden."""
    target: Target
    pins: Pins


class SideFailed(HarnessError):
    def __init__(self, side: Side, release: str, failure: Failure) -> None:
        super().__init__(f"the cost cannot be measured, since the model fails on {release}: {failure.message}")
        self.side, self.failure = side, failure


class _Sampler:
    def __init__(self, side: Side, wanted: set[str], shares: bool = False, counts_transforms: bool = True) -> None:
        self._counts_transforms = counts_transforms or bool(side.target.steps[-1].backend.gives)
        self._executor = side.executor.screening() if shares else side.executor.alone()
        self._side, self._wanted = side, wanted
        self._transforms: list[StepRun] | None = None
        self._made = Made("", -1, replace(side.case, calls=tuple(each for each in side.case.calls if not each.raises)))
        self._given = self._made
        self.samples: dict[str, list[float]] = {}

    def take(self) -> None:
        """Of a chain: the loading of all steps, the memory of the hungriest, and the time of the last.

        If that is a transform, the time is that of its model on the host's runner.
        """
        *_, last = steps = self._side.target.steps
        if self._transforms is None or (self._counts_transforms and self._wanted & {"load", "memory"}):
            self._made, self._transforms = self._given, []
            for step in steps if last.backend.gives else steps[:-1]:
                self._transforms.append(run := self._run(step, is_own=True))
                assert run.made
                self._made = after(self._made, step, run.made)
        costs, seconds = [run.measured for run in self._transforms if run.measured and self._counts_transforms], None
        if not last.backend.gives:
            costs += filter(None, [self._run(last, is_own=True).measured])
            seconds = costs[-1].time
        elif "time" in self._wanted:
            runner = kind_of(self._made.case.model).runner.with_files_of([self._side.target])
            measured = self._run(runner, is_own=False).measured
            seconds = measured.time if measured else None
        found = {
            "time": seconds,
            "load": sum(each.load for each in costs),
            "memory": max(each.memory for each in costs),
            "size": None if self._made.case.model.kind == "torch" else self._made.case.model.size,
        }
        for kind, value in found.items():
            if value is not None:
                self.samples.setdefault(kind, []).append(value)

    def _run(self, step: Step, is_own: bool) -> StepRun:
        case = self._made.case
        pins = self._side.pins.at(step, self._side.target, case.model) if is_own else None
        try:
            run = self._executor.run(case, step, pins, case.timeout, measures=True)
        except Skip as reason:
            raise HarnessError(str(reason)) from reason
        if failure := next((each for each in (run.seen.stopped, *run.seen.calls) if isinstance(each, Failure)), None):
            release = f"{step.backend.package} {run.versions.get(step.backend.package, '')}".strip()
            raise SideFailed(self._side, release, failure)
        return run


def measure(
    base: Side,
    other: Side,
    limits: Mapping[str, float],
    seconds: float = math.inf,
    rounds: int = MOST_ROUNDS,
    slack: float = 1,
) -> dict[str, Ratio]:
    """The other side's costs, of the kinds in `limits`. One that a side lacks, such as a size, is left out.

    It goes on until each interval lies on one side of its limit, or the rounds or the seconds are spent. A transform
    that only one side has is left out, since that is done once, before the model is deployed.
    """
    has_transform = [bool(each.target.steps[0].backend.gives) for each in (base, other)]
    samplers = old, new = [_Sampler(side, set(limits), counts_transforms=all(has_transform)) for side in (base, other)]
    if base.case.model is other.case.model and not any(has_transform):
        limits = {kind: limit for kind, limit in limits.items() if kind != "size"}
    with _turn:
        deadline, fewest = time.monotonic() + seconds, 1 if set(limits) == {"size"} else FEWEST_SAMPLES
        for done in range(1, max(rounds, fewest) + 1):
            for sampler in samplers[:: 1 if done % 2 else -1]:  # so that neither always follows the other
                sampler.take()
            if done >= fewest:
                kinds = [kind for kind in limits if kind in old.samples and kind in new.samples]
                ratios = {kind: ratio_of(kind, old.samples[kind], new.samples[kind]) for kind in kinds}
                is_unsure = any(ratios[kind].against(limits[kind], slack) == "unsure" for kind in kinds)
                if time.monotonic() > deadline or not is_unsure:
                    break
    return ratios


def seconds_in_turns(sides: Sequence[Side], rounds: int, shares: bool = False) -> list[list[float]]:
    """Each side's samples of the time of a run, for ranking. With `shares`, a side may keep its process."""
    samplers = [_Sampler(side, {"time"}, shares) for side in sides]
    with _turn:
        for sampler in samplers * rounds:
            sampler.take()
    if not all("time" in sampler.samples for sampler in samplers):
        raise HarnessError("the model was not run, so it has no time")
    return [sampler.samples["time"] for sampler in samplers]
