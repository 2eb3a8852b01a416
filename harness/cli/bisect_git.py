"""repro bisect --git"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from harness.case import golden
from harness.case.types import Bug, Case
from harness.cli import shared
from harness.errors import UsageError
from harness.judge import status
from harness.releases.commits.bisect import bisect_commits, ends_of
from harness.releases.commits.repository import Repository
from harness.releases.probe import Sighting
from harness.report import terminal
from harness.text import counted


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("down to the commit").add_argument
    add("--git", type=Path, metavar="REPO", help="a clone of the bug's package, which is only read")
    add("--good", metavar="REV", help="passes; newer than --bad to find a fix (default: the green release's tag)")
    add("--bad", metavar="REV", help="shows the bug (default: the red release's tag)")
    where = "run in a fresh checkout with a fresh virtual environment active"
    add(
        "--build",
        metavar="COMMAND",
        help=f"{where}; it installs the package or leaves a wheel (default: pip install .)",
    )


def refuse_mixed(arguments: Namespace) -> None:
    own = [flag for flag in ("good", "bad", "build") if getattr(arguments, flag) is not None]
    if own and not arguments.git:
        raise UsageError(f"--{own[0]} goes with --git")
    if arguments.git and (others := [flag for flag in ("all", "since", "write") if getattr(arguments, flag)]):
        raise UsageError(f"--{others[0]} is for releases, and does not go with --git")


def execute(arguments: Namespace, case: Case, bug: Bug) -> int:
    repository = Repository.at(arguments.git.expanduser())
    ends = ends_of(repository, bug, arguments.good, arguments.bad)
    if not (arguments.good and arguments.bad):
        terminal.say(f"from the case's range: --good {ends.good} --bad {ends.bad}")
    colours: dict[str, str] = {}

    def show(seen: Sighting) -> None:
        colours[seen.version] = seen.colour
        outcome = {"green": "passed", "red": "failed"}.get(seen.colour, "skipped")
        terminal.say(f"{seen.colour:<8}{repository.describe(seen.version)}", outcome)
        if seen.colour == "unknown":
            first, *rest = seen.seen.splitlines()
            terminal.say(terminal.indent("\n".join(line[:200] for line in [first, *rest[-1:]])))

    command = "pip install ." if arguments.build is None else arguments.build
    with shared.executor(arguments) as executor:
        shared.refuse_unused(executor, replace(case, bugs=(bug,)), [case.target(bug.target)])
        change = bisect_commits(executor, golden.ready(case), bug, repository, ends, command, show)
    commit = change.commits[0] if len(change.commits) == 1 else None
    found = {"commit": commit, "candidates": change.commits, "change": "fixed" if change.is_fix else "introduced"}
    shared.write_json(arguments, found | {"package": bug.package, "commits": colours})
    what = "the fixing commit" if change.is_fix else "the first bad commit"
    if commit:
        terminal.say(f"{what} is {repository.describe(commit)}")
        return status.OK
    terminal.say(f"{what} is one of {counted(len(change.commits), 'commit')}, since some could not be judged:")
    terminal.say(terminal.indent("\n".join(map(repository.describe, change.commits))))
    return status.FAILED
