"""A failing target, and the symptom that every later step holds on to."""

from dataclasses import dataclass, replace

from harness.case.models import proto_of
from harness.case.types import Bug, Case, Symptom, Target
from harness.errors import HarnessError
from harness.execute.executor import Executor
from harness.execute.pins import Pins, name_of
from harness.execute.trials import run_trial
from harness.judge.failure import Failure
from harness.judge.outcomes import Trial, is_red
from harness.judge.symptoms import matches, symptom_of


class DoesNotFail(HarnessError):
    pass


@dataclass(frozen=True)
class Subject:
    executor: Executor
    case: Case
    target: Target
    pins: Pins
    trial: Trial
    failure: Failure
    symptoms: tuple[Symptom, ...]
    bug: Bug | None
    """The case's own entry for this failure, if it has one."""

    def run(self, case: Case | None = None, target: Target | None = None) -> Trial:
        return run_trial(self.executor, case or self.case, target or self.target, self.pins)

    def shows(self, trial: Trial) -> bool:
        failure = trial.failure if trial.ran else None
        return failure is not None and failure.step == self.failure.step and matches(self.symptoms, failure)

    @property
    def package(self) -> str:
        """The distribution that is most likely at fault."""
        if self.bug:
            return self.bug.package
        packages = next(step.backend.packages for step in self.target.steps if step.name == self.failure.step)
        return next((name for name in map(name_of, self.pins.asked) if name in packages), packages[0])


def find_subject(executor: Executor, case: Case, targets: list[Target], pinned: Pins | None = None) -> Subject:
    """The first of the targets that fails. The case must be ready."""
    reasons, judged = [], True
    for target in targets:
        pins = pinned or executor.settings.pins.with_needs_of(case.bugs_of(target))
        trial = run_trial(executor, case, target, pins)
        if trial.ran and trial.failure:
            bug = next((bug for bug in case.bugs_of(target) if is_red(trial, bug, target)), None)
            symptoms = bug.symptoms if bug else (symptom_of(trial.failure, _names(case)),)
            # Reduction renames outputs and makes new ones.
            symptoms = tuple(replace(symptom, output=None) for symptom in symptoms)
            return Subject(executor, case, target, pins, trial, trial.failure, symptoms, bug)
        versions = ", ".join(f"{name} {version}" for name, version in trial.versions.items())
        reasons.append(f"{target.label}: {trial.summary}" + (f" with {versions}" if trial.ran else ""))
        judged &= trial.ran
    if not judged:
        raise HarnessError("the case could not be judged\n" + "\n".join(reasons))
    raise DoesNotFail(
        "\n".join(["the case does not fail", *reasons, "For a release that does, add --with 'PKG==VERSION'"])
    )


def _names(case: Case) -> list[str]:
    if case.model.kind != "onnx":
        return []
    graph = proto_of(case.model).graph
    return [name for node in graph.node for name in (node.name, *node.input, *node.output) if name != node.op_type]
