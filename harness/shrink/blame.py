"""Naming what causes a failure: optimization passes, a stage, or a step of a chain."""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from harness.backend_kit.blaming import Finding
from harness.case.types import OPS_OPTIONS, Step, Target
from harness.errors import HarnessError
from harness.minimize import minimize
from harness.shrink.failing import FailingTarget

_MOST_CURES = 16


@dataclass(frozen=True)
class Blame:
    step: str
    stage: str | None
    explanation: str
    cures: list[list[str]] = field(default_factory=list)
    """Each is a minimal set of passes without which the case passes."""


def minimal_cures(
    passes: Sequence[str], cures: Callable[[frozenset[str]], bool], hasty: bool = False
) -> list[list[str]]:
    cures = functools.cache(cures)
    # Singles first: disabling everything can fail for a reason of its own.
    found = [frozenset([name]) for name in passes if not hasty and cures(frozenset([name]))]
    pending, tried = [frozenset(passes).difference(*found)], set()
    while pending and len(found) < _MOST_CURES:
        allowed = pending.pop()
        if allowed in tried:
            continue
        tried.add(allowed)
        cure = next((known for known in found if known <= allowed), None)
        if cure is None and allowed and cures(allowed):
            cure = frozenset(minimize(sorted(allowed), lambda names: cures(frozenset(names))))
            found.append(cure)
        pending += [allowed - {name} for name in cure or ()]  # any other cure lacks one of these
    return sorted(sorted(cure) for cure in found)


def blame(failing: FailingTarget, hasty: bool = False) -> Blame:
    """`hasty` makes a few runs in place of one for each pass. It finds no cure if the model needs some pass to run."""
    hasty = hasty or bool(failing.failure.ratio)  # each run of a cost is a whole measurement
    found = _Experiment(failing, failing.step.options, failing.failure.stage, hasty).carry_out()
    return Blame(failing.step.name, found.stage or failing.failure.stage, found.explanation, found.cures)


@dataclass(frozen=True)
class Cure:
    passes: list[str]
    """Empty where only all of them together can be left out."""
    target: Target
    """The failing target, with options that make it pass."""

    @property
    def left_out(self) -> str:
        return " and ".join(self.passes) or "optimizations"


def first_cure(failing: FailingTarget) -> Cure | None:
    """One set of options with which the failure goes away."""
    experiment = _Experiment(failing, failing.step.options, failing.failure.stage, hasty=True)
    if not (found := experiment.carry_out()).workaround:
        return None
    return Cure(min(found.cures, key=len, default=[]), experiment.target(found.workaround))


@dataclass(frozen=True)
class _Experiment:
    """`harness.api.Experiment` explains it."""

    failing: FailingTarget
    options: dict[str, Any]
    stage: str | None
    hasty: bool

    def carry_out(self) -> Finding:
        if not (hook := self.failing.step.backend.hook("blame", "blame")):
            return Finding(f"no pass is blamed: {self.failing.step.name} has none that can be turned off")
        found: Finding = hook(self)
        return found

    def ask(self, task: str, **options: Any) -> Any:
        failing, step = self.failing, self.failing.step
        pins = failing.pins.at(step, failing.target, failing.case.model)
        return failing.executor.task(failing.case, Step(step.name, step.options | options), task, pins)

    def target(self, options: Mapping[str, Any]) -> Target:
        failing, step = self.failing, self.failing.step
        # With a pass turned off its op is not there, so has_ops would fail every cure.
        dropped = () if failing.failure.from_harness else OPS_OPTIONS
        kept = {name: value for name, value in step.options.items() if name not in dropped}
        steps = tuple(Step(step.name, {**kept, **options}) if each is step else each for each in failing.target.steps)
        return replace(failing.target, steps=steps)

    def passes(self, **options: Any) -> bool | None:
        trial = self.failing.run(target=self.target(options))
        return trial.passed if trial.ran else None

    def cures(self, names: Sequence[str], without: Callable[[frozenset[str]], dict[str, Any]]) -> Finding:
        found = minimal_cures(names, lambda off: bool(self.passes(**without(off))), self.hasty)
        if not found:
            return Finding(f"turning off optimization passes does not fix it; this release has {len(names)}")
        if not self.failing.shows(self.failing.run()):
            raise HarnessError("the failure does not show every time, so a pass that seems to cure it proves nothing")
        explanation = "it passes without " + ", or without ".join(" and ".join(cure) for cure in found)
        fewest = min(found, key=len)
        return Finding(explanation, found, workaround=without(frozenset(fewest)))
