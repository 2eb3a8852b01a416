"""repro bisect"""

import shlex
from collections.abc import Callable
from dataclasses import replace

from packaging.version import Version

from harness.case import golden
from harness.case.types import Bug, Case
from harness.errors import UsageError
from harness.execute import reach
from harness.execute.commands import path_word
from harness.execute.executor import Executor
from harness.format import edit
from harness.judge import status
from harness.judge.releases import describe_range
from harness.releases.bisect import Bisection, Range, bisect
from harness.releases.probe import Prober, Sighting, why_not_here
from harness.results import BisectReport
from harness.text import counted, listed

AS_OUTCOME = {"green": "passed", "red": "failed", "unknown": "skipped"}
"""For the colour of a line."""
_NAMED = 6


def bisect_case(
    executor: Executor, case: Case, given: int | None, every: bool, since: str | None, write: bool
) -> BisectReport:
    index, say = bug_index(executor, case, given), executor.console.say
    bug = case.bugs[index]
    only = [(replace(case, bugs=(bug,)), case.targets)]
    reach.refuse_unused(executor.settings, only, executor.console.note, on_releases=True)
    bisection = bisect_aloud(Prober(executor), golden.ready(case), bug, every, since)
    found = bisection.ranges[0] if bisection.ranges else dict.fromkeys(("introduced", "last_seen", "fixed"))
    if since and bisection.ranges and not found["introduced"] and Version(bug.introduced or since) <= Version(since):
        found = found | {"introduced": bug.introduced}  # the older releases were not looked at
    colours: dict[str, str] = {version: seen.colour for version, seen in bisection.sightings.items()}
    report = BisectReport(
        found["introduced"], found["last_seen"], found["fixed"], bug.package, colours, bisection.left_out
    )
    if not bisection.ranges:
        return replace(report, exit_status=status.FAILED)
    if all(getattr(bug, key) == value for key, value in found.items()):
        say("the case already says so")
    elif doubt := _unseen(bug, found, bisection):
        say(f"{doubt}, so the case was left as it is")
        return replace(report, exit_status=status.FAILED)
    elif write:
        edit.set_range(case, index, found)
        say(f"updated {case.path}; now prove it: repro prove {shlex.quote(path_word(case.path))}")
    else:
        say(f"the case says: {describe_range(bug)}. To update it, add --write")
    return report


def bisect_aloud(prober: Prober, case: Case, bug: Bug, every: bool = False, since: str | None = None) -> Bisection:
    say = prober.executor.console.say

    def show(seen: Sighting) -> None:
        why = f"  {' '.join(seen.seen.split())[:160]}" if seen.colour == "unknown" else ""
        say(f"{seen.colour:<8}{seen.version}{why}", AS_OUTCOME[seen.colour])

    bisection = bisect(prober, case, bug, every, show, since)
    _show_bisection(say, bug.package, bisection)
    return bisection


def _unseen(bug: Bug, found: Range, bisection: Bisection) -> str | None:
    """A release that could not be judged is no reason to take back a fix."""
    reds = [Version(version) for version, seen in bisection.sightings.items() if seen.colour == "red"]
    is_listed = bug.fixed and Version(bug.fixed) in map(Version, bisection.releases)
    if bug.fixed and max(reds) < Version(bug.fixed) and not found["fixed"]:
        return f"no release from {bug.fixed} on " + ("could be judged" if is_listed else "was found")
    return None


def bug_index(executor: Executor, case: Case, given: int | None) -> int:
    if not case.bugs:
        raise UsageError(
            f"{case.path} has no bug to bisect; add its symptom, such as `bugs: [symptom: {{kind: value}}]`"
        )
    if given is not None and not 0 <= given < len(case.bugs):
        raise UsageError(f"--bug {given}: the case's bugs are numbered from 0 to {len(case.bugs) - 1}")
    if given is None and len(case.bugs) > 1:
        executor.console.note(f"bisecting the first of {len(case.bugs)} bugs; choose another with --bug")
    if reason := why_not_here(case, case.bugs[given or 0], executor.settings.device):
        raise UsageError(f"this bug cannot be bisected here: {reason}")
    return given or 0


def _show_bisection(say: Callable[[str], None], package: str, bisection: Bisection) -> None:
    say(f"ran {len(bisection.sightings)} of {len(bisection.releases)} releases of {package}")
    if out := bisection.left_out:
        named = ", ".join(out if len(out) <= _NAMED else [out[0], "...", *out[1 - _NAMED :]])
        why = f"no wheel for Python {listed(bisection.pythons, 'or')} on this platform"
        say(f"left out {counted(len(out), 'release')} with {why}: {named}")
        say("for those that have wheels for another Python, name it in the bug's `python`")
    if not bisection.ranges:
        say("no release shows the symptom")
    for number, found in enumerate(bisection.ranges):
        came = f"introduced in {found['introduced']}" if found["introduced"] else f"already in {bisection.releases[0]}"
        seen = f", last seen in {found['last_seen']}" if found["last_seen"] else ""
        went = f"fixed in {found['fixed']}" if found["fixed"] else "not fixed"
        say(("and as a second bug entry: " if number else "") + f"{came}{seen}, {went}")
