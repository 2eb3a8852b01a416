"""repro doctor"""

import platform
from argparse import ArgumentParser, Namespace

from harness import __version__
from harness.case.targets import parse_backend
from harness.case.types import Step, Target
from harness.catalog import BACKENDS
from harness.cli import shared
from harness.execute import gpus
from harness.execute.trials import run_trial
from harness.judge import status
from harness.report import terminal
from harness.triage.control import control_case, control_target


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("-b", "--backend", action="append", default=[], help="only this backend")
    shared.add_environment(parser)


def execute(arguments: Namespace) -> int:
    """Each backend runs the control model, so `works` means that it really did."""
    backends = [BACKENDS[name] for name in map(parse_backend, arguments.backend)] or list(BACKENDS.values())
    found, why_not = gpus.probe()
    terminal.say(
        f"repro-harness {__version__}, Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    )
    terminal.say(f"GPUs: {', '.join(found) or f'none; {why_not}'}\n")
    broken = False
    with shared.executor(arguments) as executor:
        for backend in backends:
            terminal.status(f"trying {backend.name}")
            trial = run_trial(executor, control_case(backend.takes[0]), control_target(Target.of(Step(backend.name))))
            versions = ", ".join(
                f"{name} {trial.versions[name]}" for name in backend.packages if name in trial.versions
            )
            if trial.passed:
                state, detail = ("builds", f"{versions}; running needs a GPU") if trial.built else ("works", versions)
            else:
                state, detail = "missing" if trial.skipped else "broken", trial.summary.replace("\n", "\n" + " " * 25)
            broken |= state == "broken"
            terminal.say(f"{backend.name:<16}{state:<9}{detail}")
    return status.FAILED if broken else status.OK
