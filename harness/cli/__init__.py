"""The `repro` command. Each subcommand is a module with `configure(parser)` and `execute(arguments)`."""

import argparse
import contextlib
import gc
import importlib
import os
import signal
import sys
from collections.abc import Sequence
from types import ModuleType

from harness import __version__
from harness.errors import HarnessError, Terminated, UsageError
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


def _terminate(*_: object) -> None:
    raise Terminated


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
    signal.signal(signal.SIGTERM, _terminate)
    for stream in (sys.stdout, sys.stderr):
        getattr(stream, "reconfigure", lambda **_: None)(errors="backslashreplace")
    try:
        with head_start() if words[0] in _RUN_JOBS else contextlib.nullcontext():
            command = _import_command(words[0])
            command.configure(parsers[words[0]])
            return int(command.execute(parsers[words[0]].parse_intermixed_args(words[1:])))
    except HarnessError as error:
        note(f"repro {words[0]}: {error}")
        return status.INVALID if isinstance(error, UsageError) else status.FAILED
    except KeyboardInterrupt as stop:
        note("stopped")
        return 128 + (signal.SIGTERM if isinstance(stop, Terminated) else signal.SIGINT)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
