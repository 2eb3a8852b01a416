"""Running a case on one release: red, green or unknown."""

from dataclasses import dataclass
from typing import Literal

from packaging.requirements import Requirement

from harness.case.types import Bug, Case, Target
from harness.errors import HarnessError
from harness.execute.environments import Environment
from harness.execute.executor import Executor
from harness.execute.pins import Pins, name_of
from harness.execute.trials import run_trial
from harness.judge.outcomes import Trial, is_green, is_red
from harness.judge.releases import release
from harness.triage.control import control_case, control_target

Colour = Literal["red", "green", "unknown"]


@dataclass(frozen=True)
class Sighting:
    version: str
    colour: Colour
    seen: str
    """What was observed, or why the release is unknown."""
    trial: Trial | None = None
    environment: Environment | None = None


class Prober:
    def __init__(self, executor: Executor) -> None:
        self.executor = executor
        self._controls: dict[tuple[Pins, str], Trial] = {}

    def control(self, case: Case, target: Target, pins: Pins) -> str | None:
        """Why the environment cannot be trusted, if it cannot."""
        plain = control_target(target)
        key = pins, repr((case.model.kind, plain))
        if key not in self._controls:
            self._controls[key] = run_trial(self.executor, control_case(case.model.kind), plain, pins)
        control = self._controls[key]
        return None if control.passed else f"the control model does not pass: {control.summary}"

    def probe(self, case: Case, bug: Bug, version: str) -> Sighting:
        target, own = case.target(bug.target), Pins.of(bug, version)
        given = tuple(pin for pin in self.executor.settings.pins.asked if name_of(pin) != bug.package)
        pins = Pins(own.asked, given + own.requires, own.python)
        pinned = [step for step in target.steps if pins.apply_to(step.backend)]
        if not pinned:
            return Sighting(version, "unknown", f"no step of {target.label} uses {bug.package}")
        try:
            environment = self.executor.environment(pinned[0], pins)
        except HarnessError as error:
            return Sighting(version, "unknown", str(error))
        if distrust := self.control(case, target, pins):
            return Sighting(version, "unknown", distrust, None, environment)
        trial = run_trial(self.executor, case, target, pins)
        loaded = trial.versions.get(bug.package)
        if trial.ran and not (
            loaded and Requirement(own.asked[0]).specifier.contains(release(loaded), prereleases=True)
        ):
            return Sighting(version, "unknown", f"the worker loaded {bug.package} {loaded}", trial, environment)
        try:
            colour: Colour = "red" if is_red(trial, bug, target) else "green" if is_green(trial, bug) else "unknown"
        except HarnessError as error:
            return Sighting(version, "unknown", str(error), trial, environment)
        return Sighting(version, colour, trial.summary, trial, environment)
