"""The `repro` command: it parses its words, calls one method of `Session`, and writes that result as JSON."""

import argparse
import contextlib
import gc
import importlib
import os
import signal
import sys
import time
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness import __version__
from harness.cli.commands import COMMANDS, CORPUS, MODELS, REPROS
from harness.errors import HarnessError, Terminated, UsageError, exit_status_of, unknown
from harness.execute.starting import head_start
from harness.judge import status
from harness.session import Session

_OF_THE_SESSION = ("pins", "python", "device", "memory", "jobs_per_gpu", "max_download", "isolate", "no_code")


def main(argv: Sequence[str] | None = None) -> int:
    from harness.report.terminal import note

    name, *words = (sys.argv[1:] if argv is None else argv) or ["--help"]
    if name not in COMMANDS:
        _overview().parse_args([name])
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _terminate)
    for stream in (sys.stdout, sys.stderr):
        getattr(stream, "reconfigure", lambda **_: None)(errors="backslashreplace")
    unfinished = status.NOTHING_JUDGED if name in ("audit", "compare") else status.FAILED  # there, 1 is a verdict
    try:
        with head_start() if COMMANDS[name].runs_jobs else contextlib.nullcontext():
            return _execute(name, _parse(name, words))
    except HarnessError as error:
        note(f"repro {name}: {error}")
        return status.INVALID if isinstance(error, UsageError) else unfinished
    except KeyboardInterrupt as stop:
        with contextlib.suppress(OSError):  # after a hang-up there is no terminal
            note("stopped")
        return exit_status_of(stop)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (OSError, MemoryError) as error:  # the machine's fault, such as a full disk
        note(f"repro {name}: {str(error) or 'out of memory'}")
        return unfinished
    except Exception:
        traceback.print_exc()
        return unfinished


def _terminate(number: int, _: object) -> None:
    """`timeout` signals the command and then its group. The second signal must not cut short what the first began."""
    deadline = time.monotonic() + 1

    def again(number: int, frame: object) -> None:
        if time.monotonic() > deadline:
            _terminate(number, frame)

    signal.signal(number, again)
    raise Terminated(number)


def _overview() -> argparse.ArgumentParser:
    def refuse(word: str) -> None:
        raise argparse.ArgumentTypeError(unknown("command", word, COMMANDS))

    groups = [
        "\n  ".join([f"{group}:", *(f"{name:<9}{c.summary}" for name, c in COMMANDS.items() if c.group == group)])
        for group in (MODELS, REPROS, CORPUS)
    ]
    parser = argparse.ArgumentParser(
        prog="repro",
        description="\n\n".join(["Regression cases for ML converters, optimizers and RPC.", *groups]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", type=refuse, metavar="COMMAND", help="`repro COMMAND --help` has its flags")
    parser.add_argument("--version", action="version", version=f"repro-harness {__version__}")
    return parser


def _parse(name: str, words: Sequence[str]) -> dict[str, Any]:
    """The flags that were given. The others have their defaults in `Session`."""
    command = COMMANDS[name]
    parser = argparse.ArgumentParser(prog=f"repro {name}", description=command.summary, allow_abbrev=False)
    gc.disable()  # modules live to the end, so the collector need never visit them
    try:
        command.configure(parser)
        given = vars(parser.parse_intermixed_args(words))
        if given.get("pins"):
            from harness.environments.sources import ask_ahead

            ask_ahead()
        importlib.import_module(command.module)
    finally:
        gc.freeze()
        gc.enable()
    return {key: value for key, value in given.items() if value is not None}


def _execute(name: str, given: dict[str, Any]) -> int:
    from harness.case.discover import is_case_file
    from harness.report.claim import ReportFile, claim, write_json

    if name == "triage" and "output" not in given and not is_case_file(given["model"].name):
        raise UsageError("say where to write the case: -o DIR")
    if name == "record" and "pins" in given and "oracle" not in given:
        raise UsageError("--with chooses the release of one oracle; name that with --oracle")
    if json := given.pop("json", None):
        claim([ReportFile("--json", json, name)], _other_files(name, given))
    if name == "audit" and len(given["model"]) == 1:
        [given["model"]] = given["model"]
    settings = {key: given.pop(key) for key in _OF_THE_SESSION if key in given}
    with Session(**settings, echo=True) as session:
        report = getattr(session, _method(name, given))(**given)
    if json:
        write_json(json, report.as_json())
    return int(report.exit_status)


def _method(name: str, given: dict[str, Any]) -> str:
    if name != "bisect":
        return "list_cases" if name == "list" else name
    if "git" not in given and (own := [flag for flag in ("good", "bad", "build") if flag in given]):
        raise UsageError(f"--{own[0]} goes with --git")
    if "git" in given and (others := [flag for flag in ("all", "since", "write") if flag in given]):
        raise UsageError(f"--{others[0]} is for releases, and does not go with --git")
    return "bisect_commits" if "git" in given else name


def _other_files(name: str, given: dict[str, Any]) -> list[Path]:
    """Those that `--json` may not name: every path on the command line, and what is written under `-o`."""
    values = [each for value in given.values() for each in (value if isinstance(value, list) else [value])]
    files = [value for value in values if isinstance(value, Path)]
    if name == "hunt":
        from harness.hunt.folder import STATE

        files.append(given["output"] / STATE)
    elif name == "triage" and "output" in given:
        from harness.export.files import paths_for
        from harness.importing.named import short_name

        files += paths_for(given["output"], given.get("name") or short_name(given["model"]))
    return files
