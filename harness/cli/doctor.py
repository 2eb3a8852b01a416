"""repro doctor"""

import contextlib
import platform
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from harness import __version__, catalog
from harness.case.types import Case, Step, Target
from harness.cli import shared
from harness.errors import HarnessError
from harness.execute import gpus, reach
from harness.execute.trials import run_trial
from harness.format.targets import parse_backend
from harness.judge import status
from harness.judge.outcomes import Trial
from harness.models.kinds import first_kind
from harness.releases.control import control_case
from harness.report import terminal


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("-b", "--backend", action="append", default=[], help="only this backend")
    shared.add_environment(parser)


def execute(arguments: Namespace) -> int:
    """Each backend runs the control model, so `works` means that it really did."""
    backends = list(
        map(catalog.backend, map(parse_backend, arguments.backend) if arguments.backend else catalog.names())
    )
    found, why_not = gpus.probe()
    terminal.say(
        f"repro-harness {__version__}, Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    )
    terminal.say(f"GPUs: {', '.join(found) or f'none; {why_not}'}\n")
    broken = bool(catalog.refusals())
    with shared.executor(arguments) as executor:
        reach.refuse_unused(executor.settings, _controls(backends), terminal.note)
        for backend in backends:
            terminal.status(f"trying {backend.name}")
            try:
                case = _control(backend)
                trial = run_trial(executor, case, case.targets[0])
            except HarnessError as error:
                trial = Trial(error=str(error))
            versions = ", ".join(
                f"{name} {trial.versions[name]}" for name in backend.packages if name in trial.versions
            )
            if trial.passed:
                state, detail = (
                    ("builds", f"{versions}; running needs --device cuda") if trial.built else ("works", versions)
                )
            else:
                state, detail = "missing" if trial.skipped else "broken", trial.summary.replace("\n", "\n" + " " * 25)
            broken |= state == "broken"
            terminal.say(f"{backend.name:<15} {state:<9}{detail}")
    return status.FAILED if broken else status.OK


def _control(backend: catalog.Entry) -> Case:
    return control_case(first_kind(backend), Target.of(Step(backend.name)))


def _controls(backends: list[catalog.Entry]) -> Iterator[tuple[Case, tuple[Target, ...]]]:
    for backend in backends:
        with contextlib.suppress(HarnessError):  # its own line says so
            case = _control(backend)
            yield case, case.targets
