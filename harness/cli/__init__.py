"""The `repro` command. Each subcommand is a module with `configure(parser)` and `execute(arguments)`.

One that uses files which no flag names has `other_files(arguments)` too.
"""

import argparse
import contextlib
import gc
import importlib
import os
import signal
import sys
import traceback
from collections.abc import MutableSequence, Sequence
from pathlib import Path
from types import ModuleType

from harness import __version__
from harness.errors import HarnessError, Terminated, UsageError, exit_status_of
from harness.execute.starting import head_start
from harness.judge import status

COMMANDS = {
    "run": "run cases on their backends",
    "report": "merge result files, compare them with a baseline, and render them",
    "check": "validate cases, goldens and proofs without running any case's code",
    "list": "list cases, their targets and their proofs",
    "doctor": "show which backends work here",
    "record": "write a case's golden from the oracles",
    "tighten": "write each bug's wrong answer or message into its symptom, from a red run",
    "prove": "show each bug red and green on real releases",
    "bisect": "find the releases, or the commit, where a bug came and went",
    "accept": "after an upgrade, write `fixed` for the bugs that a run no longer shows, and prove them",
    "audit": "say whether a model is right on a release, and which known bugs touch it",
    "new": "make a case from a model file, or from a template",
    "reduce": "shrink a failing case's model",
    "blame": "name the passes, stage or step that a failure comes from",
    "export": "write a failing case as a standalone script, a report or ONNX test data",
    "triage": "from a failing model to a reduced, blamed, bisected and proven case",
    "hunt": "find new bugs near the known ones",
    "envs": "list or prune the pinned environments",
    "schema": "print the case format's JSON Schema, for editors",
}
_RUN_JOBS = {"run", "record", "tighten", "new", "reduce", "blame", "export", "triage", "audit", "hunt"}
"""Those that nearly always need a worker in the host's own environment."""


def _terminate(number: int, _: object) -> None:
    raise Terminated(number)


def _claim_reports(command: ModuleType, arguments: argparse.Namespace) -> None:
    """Every other path on the command line is one that a report may not replace. Each report becomes its path."""
    from harness.report.claim import Report, claim

    reports = {name: value for name, value in vars(arguments).items() if isinstance(value, Report)}
    values = [
        each
        for value in vars(arguments).values()
        for each in (value if isinstance(value, MutableSequence) else [value])
    ]
    others = command.other_files(arguments) if hasattr(command, "other_files") else []
    claim([*reports.values()], [*(value for value in values if isinstance(value, Path)), *others])
    vars(arguments).update({name: report.path for name, report in reports.items()})


def _import_command(name: str) -> ModuleType:
    """Only the one in use, for a quick start. Modules live to the end, so the collector need never visit them."""
    gc.disable()
    try:
        return importlib.import_module(f"harness.cli.{name}")
    finally:
        gc.freeze()
        gc.enable()


def main(argv: Sequence[str] | None = None) -> int:
    from harness.report.terminal import note

    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="repro", description="Regression cases for ML converters, optimizers and RPC."
    )
    parser.add_argument("--version", action="version", version=f"repro-harness {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    parsers = {
        name: commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        for name, summary in COMMANDS.items()
    }
    if not words or words[0] not in COMMANDS:
        parser.parse_args(words or ["--help"])
        return status.INVALID
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _terminate)
    for stream in (sys.stdout, sys.stderr):
        getattr(stream, "reconfigure", lambda **_: None)(errors="backslashreplace")
    unfinished = status.NOTHING_JUDGED if words[0] == "audit" else status.FAILED  # there, 1 means that it is wrong
    try:
        with head_start() if words[0] in _RUN_JOBS else contextlib.nullcontext():
            command = _import_command(words[0])
            command.configure(parsers[words[0]])
            arguments = parsers[words[0]].parse_intermixed_args(words[1:])
            _claim_reports(command, arguments)
            return int(command.execute(arguments))
    except HarnessError as error:
        note(f"repro {words[0]}: {error}")
        return status.INVALID if isinstance(error, UsageError) else unfinished
    except KeyboardInterrupt as stop:
        with contextlib.suppress(OSError):  # after a hang-up there is no terminal
            note("stopped")
        return exit_status_of(stop)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (OSError, MemoryError) as error:  # the machine's fault, such as a full disk
        note(f"repro {words[0]}: {str(error) or 'out of memory'}")
        return unfinished
    except Exception:
        traceback.print_exc()
        return unfinished
