"""repro doctor"""

import contextlib
import platform
from collections.abc import Iterator, Sequence

from harness import __version__, catalog
from harness.case.types import Case, Step, Target
from harness.errors import HarnessError
from harness.execute import gpus, reach
from harness.execute.executor import Executor
from harness.execute.trials import run_trial
from harness.format.targets import parse_backend
from harness.judge import status
from harness.judge.outcomes import Trial
from harness.models.kinds import first_kind
from harness.releases.control import control_case
from harness.results import BackendEntry, DoctorReport


def doctor(executor: Executor, names: Sequence[str]) -> DoctorReport:
    """Each backend runs the control model, so `works` means that it really did."""
    backends = [catalog.backend(name) for name in [*map(parse_backend, names)] or catalog.names()]
    (found, why_not), console, entries = gpus.probe(), executor.console, []
    machine = f"{platform.system()} {platform.machine()}"
    console.say(f"repro-harness {__version__}, Python {platform.python_version()}, {machine}")
    console.say(f"GPUs: {', '.join(found) or f'none; {why_not}'}\n")
    reach.refuse_unused(executor.settings, _controls(backends), console.note)
    for backend in backends:
        console.status(f"trying {backend.name}")
        entries.append(entry := _try(executor, backend))
        console.say(f"{entry.name:<15} {entry.state:<9}" + entry.detail.replace("\n", "\n" + " " * 25))
    is_broken = catalog.refusals() or any(entry.state == "broken" for entry in entries)
    return DoctorReport(entries, found, exit_status=status.FAILED if is_broken else status.OK)


def _try(executor: Executor, backend: catalog.Entry) -> BackendEntry:
    try:
        case = _control(backend)
        trial = run_trial(executor, case, case.targets[0])
    except HarnessError as error:
        trial = Trial(error=str(error))
    versions = {name: trial.versions[name] for name in backend.packages if name in trial.versions}
    named = ", ".join(f"{name} {version}" for name, version in versions.items())
    if not trial.passed:
        return BackendEntry(backend.name, "missing" if trial.skipped else "broken", versions, trial.summary)
    if trial.built:
        return BackendEntry(backend.name, "builds", versions, f"{named}; running needs --device cuda")
    return BackendEntry(backend.name, "works", versions, named)


def _control(backend: catalog.Entry) -> Case:
    return control_case(first_kind(backend), Target.of(Step(backend.name)))


def _controls(backends: list[catalog.Entry]) -> Iterator[tuple[Case, tuple[Target, ...]]]:
    for backend in backends:
        with contextlib.suppress(HarnessError):  # its own line says so
            case = _control(backend)
            yield case, case.targets
