"""repro bisect"""

import shlex
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from packaging.version import Version

from harness.case import golden
from harness.case.types import Bug, Case
from harness.cli import bisect_git, shared
from harness.errors import UsageError
from harness.format import edit
from harness.judge import status
from harness.judge.releases import describe_range
from harness.releases.bisect import History, Range, bisect
from harness.releases.probe import Prober, Sighting, why_not_here
from harness.report import terminal
from harness.text import counted, listed

_NAMED = 6


def configure(parser: ArgumentParser) -> None:
    shared.add_one_case(parser)
    parser.add_argument(
        "--bug", type=int, metavar="INDEX", help="which of the case's bugs, from 0 (default: the first)"
    )
    parser.add_argument("--all", action="store_true", help="run every release")
    add_since(parser)
    parser.add_argument("--write", action="store_true", help="put the range in the case file")
    bisect_git.configure(parser)
    shared.add_environment(parser)
    shared.add_json(parser)


def add_since(parser: ArgumentParser) -> None:
    def version(text: str) -> str:
        return str(Version(text))

    parser.add_argument("--since", type=version, metavar="VERSION", help="leave out older releases")


def execute(arguments: Namespace) -> int:
    bisect_git.refuse_mixed(arguments)
    case = shared.one_case(arguments)
    index = _bug_index(case, arguments.bug)
    bug, since = case.bugs[index], arguments.since
    if reason := why_not_here(case, bug, arguments.device):
        raise UsageError(f"this bug cannot be bisected here: {reason}")
    if arguments.git:
        return bisect_git.execute(arguments, case, bug)
    with shared.executor(arguments) as executor:
        shared.refuse_unused(executor, replace(case, bugs=(bug,)), case.targets, on_releases=True)
        history = bisect(Prober(executor), golden.ready(case), bug, arguments.all, show_sighting, since)
    show_history(bug.package, history)
    found = history.ranges[0] if history.ranges else dict.fromkeys(("introduced", "last_seen", "fixed"))
    if since and history.ranges and not found["introduced"] and Version(bug.introduced or since) <= Version(since):
        found = found | {"introduced": bug.introduced}  # the older releases were not looked at
    colours = {version: seen.colour for version, seen in history.sightings.items()}
    shared.write_json(arguments, {**found, "package": bug.package, "releases": colours, "left_out": history.left_out})
    if not history.ranges:
        return status.FAILED
    if all(getattr(bug, key) == value for key, value in found.items()):
        terminal.say("the case already says so")
    elif doubt := _unseen(bug, found, history):
        terminal.say(f"{doubt}, so the case was left as it is")
        return status.FAILED
    elif arguments.write:
        edit.set_range(case, index, found)
        terminal.say(f"updated {case.path}; now prove it: repro prove {shlex.quote(str(case.path))}")
    else:
        terminal.say(f"the case says: {describe_range(bug)}. To update it, add --write")
    return status.OK


def _unseen(bug: Bug, found: Range, history: History) -> str | None:
    """A release that could not be judged is no reason to take back a fix."""
    reds = [Version(version) for version, seen in history.sightings.items() if seen.colour == "red"]
    is_listed = bug.fixed and Version(bug.fixed) in map(Version, history.releases)
    if bug.fixed and max(reds) < Version(bug.fixed) and not found["fixed"]:
        return f"no release from {bug.fixed} on " + ("could be judged" if is_listed else "was found")
    return None


def _bug_index(case: Case, given: int | None) -> int:
    if not case.bugs:
        raise UsageError(
            f"{case.path} has no bug to bisect; add its symptom, such as `bugs: [symptom: {{kind: value}}]`"
        )
    if given is not None and not 0 <= given < len(case.bugs):
        raise UsageError(f"--bug {given}: the case's bugs are numbered from 0 to {len(case.bugs) - 1}")
    if given is None and len(case.bugs) > 1:
        terminal.note(f"bisecting the first of {len(case.bugs)} bugs; choose another with --bug")
    return given or 0


def show_sighting(seen: Sighting) -> None:
    why = f"  {' '.join(seen.seen.split())[:160]}" if seen.colour == "unknown" else ""
    terminal.say(
        f"{seen.colour:<8}{seen.version}{why}", {"green": "passed", "red": "failed"}.get(seen.colour, "skipped")
    )


def show_history(package: str, history: History) -> None:
    terminal.say(f"ran {len(history.sightings)} of {len(history.releases)} releases of {package}")
    if out := history.left_out:
        named = ", ".join(out if len(out) <= _NAMED else [out[0], "...", *out[1 - _NAMED :]])
        why = f"no wheel for Python {listed(history.pythons, 'or')} on this platform"
        terminal.say(f"left out {counted(len(out), 'release')} with {why}: {named}")
        terminal.say("for those that have wheels for another Python, name it in the bug's `python`")
    if not history.ranges:
        terminal.say("no release shows the symptom")
    for number, found in enumerate(history.ranges):
        came = f"introduced in {found['introduced']}" if found["introduced"] else f"already in {history.releases[0]}"
        seen = f", last seen in {found['last_seen']}" if found["last_seen"] else ""
        went = f"fixed in {found['fixed']}" if found["fixed"] else "not fixed"
        terminal.say(("and as a second bug entry: " if number else "") + f"{came}{seen}, {went}")
