"""A failing target, and the symptom that every later step must still see.

Where no bug of the case describes the failure, the symptom is its kind, its stage, and the root of its message with
numbers, paths and the model's names left free.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from harness.case.types import ANSWER_KINDS, Bug, Case, Step, Symptom, Target
from harness.environments.pins import Pins, name_of
from harness.errors import HarnessError
from harness.execute import oracles
from harness.execute.executor import Executor
from harness.execute.rounding import Rounding
from harness.execute.trials import run_trial
from harness.judge.failure import Failure, summarize
from harness.judge.outcomes import Trial, owners
from harness.judge.symptoms import fits, loosened, symptom_of
from harness.models.kinds import kind_of


class DoesNotFail(HarnessError):
    pass


@dataclass(frozen=True)
class FailingTarget:
    executor: Executor
    case: Case
    target: Target
    pins: Pins
    trial: Trial
    failure: Failure
    symptoms: tuple[Symptom, ...]
    """Without outputs and answers, which change with the model."""
    bug: Bug | None
    """The case's own entry for this failure, if it has one."""

    def run(self, case: Case | None = None, target: Target | None = None) -> Trial:
        return run_trial(self.executor, case or self.case, target or self.target, self.pins)

    def run_past_rounding(self, case: Case | None = None, target: Target | None = None) -> Trial:
        """Without the failures that are only rounding."""
        rounding = Rounding(self.executor.screening(), case or self.case)
        return rounding.removed_from(self.run(case, target), target or self.target)

    def has_work_in(self, case: Case) -> bool:
        """Where a quantizer finds nothing to do, no release can pass."""
        return not any(each.is_not_done for each in self.run(case).failures)

    def shows(self, trial: Trial) -> bool:
        return self.failure_in(trial) is not None

    def failure_in(self, trial: Trial) -> Failure | None:
        """The trial's failures that show the symptom, as one."""
        there = [failure for failure in trial.failures if trial.ran and failure.position == self.failure.position]
        return summarize([each for each in there if any(fits(s, each, self.case.tolerance) for s in self.symptoms)])

    def with_one_call(self, index: int) -> "FailingTarget | None":
        """None if that call does not show the symptom by itself."""
        return self if len(self.case.calls) == 1 else self.with_calls([index])

    def with_calls(self, kept: list[int]) -> "FailingTarget | None":
        """None if those calls do not show the symptom without the others."""
        fewer = replace(self.case, calls=tuple(self.case.calls[index] for index in kept), example=0)
        skips = kept != list(range(len(kept)))
        if skips and fewer.model.kind == "torch" and not any(oracles.giving_the_golden(self.executor, fewer)):
            return None  # the other calls left state in the model, so the golden does not hold without them
        failure = self.failure_in(trial := self.run(fewer))
        return replace(self, case=fewer, trial=trial, failure=failure) if failure else None

    @property
    def step(self) -> Step:
        """The step of the target that fails."""
        return self.target.steps[self.failure.position]

    @property
    def call_index(self) -> int:
        """The call that fails, or else the last if an assertion is unmet, or the example."""
        if self.failure.call is not None:
            return self.failure.call
        return len(self.case.calls) - 1 if self.failure.from_harness else self.case.example

    @property
    def package(self) -> str:
        """The distribution that is most likely at fault."""
        if self.bug:
            return self.bug.package
        packages = [
            name for name in self.step.backend.packages if name in self.trial.versions
        ] or self.step.backend.packages
        pinned = (name_of(pin, self.target) for pin in self.pins.asked)
        return next((name for name in pinned if name in packages), packages[0])


def find_failing(executor: Executor, case: Case, targets: list[Target], pinned: Pins | None = None) -> FailingTarget:
    """The first of the targets that fails. The case must be ready."""
    pins = (pinned or executor.settings.pins.with_needs_of(case.bugs_of(target), target) for target in targets)
    runs = ((t, own, run_trial(executor, case, t, own)) for t, own in zip(targets, pins, strict=True))
    return first_failing(executor, case, runs)


def first_failing(executor: Executor, case: Case, runs: Iterable[tuple[Target, Pins, Trial]]) -> FailingTarget:
    reasons, judged = [], True
    for target, pins, trial in runs:
        if trial.ran and trial.failures:
            return _failing(executor, case, target, pins, trial)
        versions = ", ".join(f"{name} {version}" for name, version in trial.versions.items())
        reasons.append(f"{target.label}: {trial.summary}" + (f" with {versions}" if trial.ran else ""))
        judged &= trial.ran
    if not judged:
        raise HarnessError("the case could not be judged\n" + "\n".join(reasons))
    raise DoesNotFail(
        "\n".join(["the case does not fail", *reasons, "For a release that does, add --with 'PKG==VERSION'"])
    )


def as_failing(executor: Executor, case: Case, target: Target, pins: Pins, trial: Trial) -> FailingTarget:
    """For a trial that failed. Any wrong output shows the symptom, since a wrong shape may end as wrong values."""
    failing = replace(_failing(executor, replace(case, bugs=()), target, pins, trial), case=case)
    is_answer = failing.failure.kind in ANSWER_KINDS
    return replace(failing, symptoms=tuple(map(Symptom, ANSWER_KINDS))) if is_answer else failing


def _failing(executor: Executor, case: Case, target: Target, pins: Pins, trial: Trial) -> FailingTarget:
    """A new failure is followed in preference to the case's known bugs."""
    owned = [(failure, owners(case, target, trial, failure)) for failure in trial.failures]
    bug = owned[0][1][0] if all(bugs for _, bugs in owned) else None
    failure = summarize([failure for failure, bugs in owned if (bug in bugs if bug else not bugs)])
    assert failure
    symptoms = loosened(bug.symptoms) if bug else (symptom_of(failure, kind_of(case.model).inner_names(case.model)),)
    return FailingTarget(executor, case, target, pins, trial, failure, symptoms, bug)
