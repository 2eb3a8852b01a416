"""Running a case on one release: red, green or unknown."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from packaging.requirements import Requirement

from harness import platforms
from harness.case.types import Bug, Case, Target
from harness.environments.cache import Environment
from harness.environments.installer import NotAsked
from harness.environments.pins import Pins
from harness.errors import HarnessError
from harness.execute import gpus
from harness.execute.executor import Executor
from harness.execute.replies import Skip
from harness.execute.trials import run_trial
from harness.judge.outcomes import Trial, is_green, is_red
from harness.judge.releases import release
from harness.models.kinds import kind_of
from harness.releases.control import as_old_as, control_case

Colour = Literal["red", "green", "unknown"]


@dataclass(frozen=True)
class Sighting:
    version: str
    colour: Colour
    seen: str
    """What was observed, or why the release is unknown."""
    trial: Trial | None = None
    environment: Environment | None = None
    pins: Pins | None = None


def colour_of(trial: Trial, case: Case, bug: Bug) -> Colour:
    return "red" if is_red(trial, case, bug) else "green" if is_green(trial, bug) else "unknown"


def why_not_here(case: Case, bug: Bug, device: str | None) -> str | None:
    """Why no release could show this bug on this platform, or on the device that was asked for."""
    gpu = case.target(bug.target).steps[-1].backend.gpu
    if not platforms.holds_on(bug.platforms, platforms.here()):
        return f"it holds only on {' '.join(bug.platforms)}"
    if bug.device == "cuda" and device != "cuda" and not (gpu == "found" and device is None and gpus.probe()[0]):
        return "it needs --device cuda"
    if bug.device == "cpu" and device == "cuda" and gpu == "asked" and not case.cpu_only:
        return "it is a bug of the CPU's; if it shows on a GPU, give it an entry with `device: cuda`"
    return None


class Prober:
    def __init__(self, executor: Executor) -> None:
        self.executor = executor
        self._controls: dict[tuple[Pins, str], Trial] = {}
        self._ahead: dict[tuple[Path, int, str], Sighting] = {}

    def control(self, case: Case, target: Target, pins: Pins) -> str | None:
        """Why the environment cannot be trusted, if it cannot."""
        trivial = control_case(kind_of(case.model), target)
        # With the case's imports, a pin on one of them gives the control the case's own environment.
        trivial = replace(trivial, cpu_only=case.cpu_only, model=replace(trivial.model, imports=case.model.imports))
        if (control := self._control_run(trivial, pins)).passed:
            return None
        if (older := as_old_as(trivial, case, target)) and self._control_run(older, pins).passed:
            return None
        return f"the control model does not pass: {control.summary}"

    def _control_run(self, trivial: Case, pins: Pins) -> Trial:
        key = pins, repr((trivial.model, trivial.model.data, trivial.targets, bool(trivial.cpu_only)))
        if key not in self._controls:
            self._controls[key] = run_trial(self.executor, trivial, trivial.targets[0], pins)
        return self._controls[key]

    def look_ahead(self, case: Case, bug: Bug, version: str) -> None:
        """Run now, while its environment is here, what `probe` will be asked later."""
        self._ahead[case.path, case.bugs.index(bug), version] = self.probe(case, bug, version)

    def probe(self, case: Case, bug: Bug, version: str) -> Sighting:
        """A release that could not be fetched is an error, and never one to step over."""
        if seen := self._ahead.pop((case.path, case.bugs.index(bug), version), None):
            return seen
        target = case.target(bug.target)
        pins = self.executor.settings.pins.beside(bug, target, version)
        pinned = [(step, found) for step in target.steps if (found := pins.at(step, target, case.model)).asked]
        if not pinned:
            return Sighting(version, "unknown", f"no step of {target.label} uses {bug.package}")
        try:
            environment = self.executor.environment(
                *pinned[0], device=self.executor.place(pinned[0][0], Pins(), bool(case.cpu_only))[1]
            )
        except NotAsked:
            raise
        except (HarnessError, Skip) as error:
            return Sighting(version, "unknown", str(error))
        if distrust := self.control(case, target, pins):
            return Sighting(version, "unknown", distrust, None, environment)
        trial = run_trial(self.executor, case, target, pins)
        loaded = trial.versions.get(bug.package)
        if trial.ran and not (
            loaded and Requirement(pins.asked[0]).specifier.contains(release(loaded), prereleases=True)
        ):
            return Sighting(version, "unknown", f"the worker loaded {bug.package} {loaded}", trial, environment)
        try:
            colour = colour_of(trial, case, bug)
        except HarnessError as error:
            return Sighting(version, "unknown", str(error), trial, environment)
        return Sighting(version, colour, trial.summary, trial, environment, pins)
