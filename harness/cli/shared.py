"""Flags and steps that several commands have in common."""

import contextlib
import os
import shlex
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness import catalog
from harness.case.discover import corpus_folder, discover, is_case_file, locate
from harness.case.keywords import compile_keywords
from harness.case.types import Case, Location, Step, Target
from harness.environments.downloads import ASK_PAST_MB
from harness.errors import HarnessError, UsageError
from harness.execute import commands, options, reach
from harness.execute.executor import Executor, Settings
from harness.execute.oracles import oracle_named
from harness.format.load import load_case
from harness.format.targets import parse_backend
from harness.report import claim, terminal
from harness.report.claim import Report


def add_case_paths(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="case files or folders (default: cases/)")
    parser.add_argument("--corpus", action="store_true", help="the cases shipped with the package")
    parser.add_argument("-k", default="", metavar="EXPR", help="only what matches by id, target or tag, as in pytest")
    parser.add_argument("-b", "--backend", action="append", default=[], help="only targets that use this backend")
    parser.add_argument("--shard", metavar="I/N", help="only this part of the cases, counted from 1")
    add_no_code(parser)


def add_no_code(parser: ArgumentParser) -> None:
    parser.add_argument("--no-code", action="store_true", help="refuse cases that hold Python or a .pt2")


def add_one_case(parser: ArgumentParser) -> None:
    parser.add_argument("case", type=Path, metavar="CASE")
    add_no_code(parser)


def add_environment(parser: ArgumentParser, memory: int | None = None) -> None:
    add = parser.add_argument
    add(
        "--with",
        dest="pins",
        action="append",
        default=[],
        metavar="PKG==V",
        help="use this release or .whl file, installed aside",
    )
    add("--python", metavar="EXE", help="run the backends in this interpreter")
    add("--device", choices=["cpu", "cuda"], help="default: the CPU, where an engine is built and not run")
    limit = memory or "half of the machine's"
    add("--memory", type=int, default=memory, metavar="MB", help=f"a job's memory limit (default: {limit})")
    add("--jobs-per-gpu", type=int, default=2, metavar="N", help="most jobs running at once on a GPU (default: 2)")
    asks = f"a terminal asks past {ASK_PAST_MB}, and elsewhere there is none"
    add("--max-download", type=int, metavar="MB", help=f"a limit for all that the command installs (default: {asks})")


def add_jobs(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("-n", type=_job_count, default=1, metavar="N", help=f"{what} at once, or 'auto'")


def _job_count(text: str) -> int:
    if text == "auto":
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if not text.isdecimal():
        raise ArgumentTypeError("expected a number or 'auto'")
    return max(int(text), 1)


def add_isolate(parser: ArgumentParser, what: str) -> None:
    """For a command that does generated work. Without the flag, its executor shares processes."""
    parser.add_argument("--isolate", action="store_true", help=f"a process for each of {what}, as stored cases have")


def add_report(parser: Any, flag: str, kind: str, what: str) -> None:
    """The file is claimed before the command starts. `kind` is one of `harness.report.claim`."""
    parser.add_argument(flag, type=lambda text: Report(flag, Path(text), kind), metavar="FILE", help=what)


def add_json(parser: ArgumentParser) -> None:
    add_report(parser, "--json", parser.prog.split()[-1], "write the result as JSON")


def executor(arguments: Namespace, disk_mb: int | None = None) -> Executor:
    for line in catalog.refusals():
        terminal.note(line)
    given = arguments.pins, arguments.python, arguments.device, arguments.memory, arguments.jobs_per_gpu
    settings, shares = options.settings(*given, arguments.max_download), not getattr(arguments, "isolate", True)
    return Executor(replace(settings, disk_mb=disk_mb, shared=shares), terminal.note)


def locations(arguments: Namespace) -> list[Location]:
    paths = [*arguments.paths, *([corpus_folder()] if arguments.corpus else [])]
    if not paths and not Path("cases").is_dir():
        raise UsageError("there is no cases/ folder here; give a path, or --corpus for the cases in the package")
    return discover(paths or [Path("cases")])


def one_case(arguments: Namespace) -> Case:
    if not arguments.case.is_file():
        raise UsageError(f"{arguments.case} is not a case file")
    return load_case(locate(arguments.case), not arguments.no_code)


class Chosen:
    """The cases and targets that the flags select."""

    def __init__(self, arguments: Namespace) -> None:
        on = getattr(arguments, "on", ())
        self.selection = options.selection(arguments.backend, on, arguments.shard, not arguments.no_code)
        self._matches = compile_keywords(arguments.k)
        self._arguments = arguments
        self.invalid = 0

    def targets(self, case: Case) -> list[Target]:
        return self.selection.matching(case, self._matches)

    def refuse_unused(self, settings: Settings, on_releases: bool = False, more: Iterable[Case] = ()) -> None:
        """Cases are read only until each pin has been met. `more` are those of a suite."""

        def cases() -> Iterator[Case]:
            yield from more
            given = self._arguments
            for location in locations(given) if given.paths or given.corpus or not more else ():
                with contextlib.suppress(HarnessError):  # the command reports it
                    yield load_case(location, not given.no_code)

        reach.refuse_unused(settings, ((case, self.targets(case)) for case in cases()), terminal.note, on_releases)

    def __iter__(self) -> Iterator[tuple[Case, list[Target]]]:
        """An invalid case is reported and counted, and never stops the others."""
        for location in locations(self._arguments):
            if self.selection.holds(location.id):
                try:
                    case = load_case(location, not self._arguments.no_code)
                except HarnessError as error:
                    self.invalid += 1
                    terminal.note(str(error))
                    continue
                if targets := self.targets(case):
                    yield case, targets


def refuse_unused(executor: Executor, case: Case, targets: Iterable[Target], on_releases: bool = False) -> None:
    reach.refuse_unused(executor.settings, [(case, targets)], terminal.note, on_releases)


def write_json(arguments: Namespace, content: dict[str, Any]) -> None:
    if arguments.json:
        claim.write_json(arguments.json, content)


def add_output(parser: ArgumentParser, what: str, required: bool = True) -> None:
    parser.add_argument("-o", "--output", type=Path, required=required, metavar=what, help="where to write")
    parser.add_argument("--force", action="store_true", help="replace files that exist")


def case_output(arguments: Namespace) -> Path:
    if not is_case_file(arguments.output.name):
        raise UsageError(f"-o {arguments.output}: a case file ends in .yaml")
    return Path(arguments.output)


def add_oracle(parser: ArgumentParser) -> None:
    parser.add_argument("--oracle", metavar="BACKEND", help="take the golden from this backend alone")


def oracle(arguments: Namespace) -> Step | None:
    return oracle_named(parse_backend(arguments.oracle)) if arguments.oracle else None


def next_command(name: str, path: Path, case: Case, arguments: Namespace) -> str:
    """For a case that was just written to `path`, in the environment that this command was given."""
    settings = options.settings(arguments.pins, arguments.python, arguments.device, arguments.memory)
    return shlex.join(
        ["repro", name, commands.path_word(path), *commands.environment_flags(settings, case, *case.targets)]
    )
