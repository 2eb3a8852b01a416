"""repro bisect"""

import shlex
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from packaging.version import Version

from harness.case import golden, proofs
from harness.case.types import Bug, Case, Range
from harness.console import Console
from harness.environments.pins import exact_version, host_version, name_of
from harness.environments.releases import left_out, pythons_of, releases_of
from harness.errors import HarnessError, UsageError
from harness.execute import reach
from harness.execute.commands import on_case, path_word
from harness.execute.executor import Executor
from harness.format import edit
from harness.judge import status
from harness.judge.releases import as_seen, describe_range, oldest_red, release
from harness.releases.probe import Prober, why_not_here
from harness.releases.prove import release_before
from harness.releases.search import Span, all_spans, find_span
from harness.results import BisectReport
from harness.text import counted, listed

AS_OUTCOME = {"green": "passed", "red": "failed", "unknown": "skipped"}
"""For the colour of a line."""
_NAMED = 6


@dataclass(frozen=True)
class Bisection:
    releases: list[str]
    colours: dict[str, str]
    """Of the releases that were run, oldest first."""
    ranges: list[Range]
    """One for each red stretch; the bug's own comes first."""
    left_out: list[str]
    """The releases that have no wheel for the bug's Pythons."""


def bisect_case(
    executor: Executor, case: Case, given: int | None, every: bool, since: str | None, write: bool
) -> BisectReport:
    index = bug_index(executor, case, given)
    report = bisect_bug(Prober(executor), case, index, every, since, write)
    changed = {key for key, version in case.bugs[index].range.items() if getattr(report, key) != version}
    if write and changed - {"first_seen"} and report.exit_status == status.OK:
        executor.console.say(f"now prove it: repro prove {shlex.quote(path_word(case.path))}")
    return report


def bisect_bug(prober: Prober, case: Case, index: int, every: bool, since: str | None, write: bool) -> BisectReport:
    executor, bug, say = prober.executor, case.bugs[index], prober.executor.console.say
    only = [(replace(case, bugs=(bug,)), case.targets)]
    reach.refuse_unused(executor.settings, only, executor.console.note, on_releases=True)
    ready = golden.ready(case)
    bisection = bisect_releases(prober, ready, bug, executor.console, every, since)
    found: dict[str, Any] = bisection.ranges[0] if bisection.ranges else dict.fromkeys(bug.range)
    start, oldest = found["first_seen"], oldest_red(as_seen(ready, proofs.sound(ready)).bugs[index])
    if start and oldest and release(oldest) <= release(start):  # no older release was judged, so what was known stays
        found = found | {"introduced": bug.introduced, "first_seen": None if bug.introduced else oldest}
    report = BisectReport(**found, package=bug.package, releases=bisection.colours, left_out=bisection.left_out)
    if not bisection.ranges:
        return replace(report, exit_status=status.FAILED)
    if found == bug.range:
        say("the case already says so")
    elif doubt := _unseen(bug, found, bisection):
        say(f"{doubt}, so the case was left as it is")
        return replace(report, exit_status=status.FAILED)
    elif write:
        edit.set_range(case, index, found)
        say(f"updated {case.path}")
    else:
        say(f"the case says: {describe_range(bug)}. To update it, add --write")
    return report


def bisect_releases(
    prober: Prober, case: Case, bug: Bug, console: Console, every: bool = False, since: str | None = None
) -> Bisection:
    """The case must be ready. The bug's own range is only a hint of where to look first."""
    target = case.target(bug.target)
    if case.cost and bug.is_cost:  # a release before the base has lost nothing to it
        since = max(filter(None, [since, case.cost.than]), key=release)
    releases, without = (
        [version for version in versions if not since or release(version) >= release(since)]
        for versions in (releases_of(bug, target), left_out(bug, target))
    )
    if not releases:
        raise HarnessError(f"the installer knows no release of {bug.package}" + (f" from {since} on" if since else ""))
    colours: dict[int, str] = {}
    is_free: dict[int, bool] = {}

    def colour(index: int) -> str:
        seen = prober.probe(case, bug, releases[index])
        why = f"  {' '.join(seen.seen.split())[:160]}" if seen.colour == "unknown" else ""
        console.say(f"{seen.colour:<8}{seen.version}{why}", AS_OUTCOME[seen.colour])
        colours[index] = seen.colour
        if seen.pins and seen.trial and seen.trial.ran:
            is_free[index] = seen.colour != "red" and all(each.refusal for each in seen.trial.failures)
        return seen.colour

    hints, greens = _hints(prober, case, bug, releases)
    if every:
        spans = all_spans([colour(index) for index in range(len(releases))])
        spans.sort(key=lambda span: not any(span.first <= hint <= span.last for hint in hints[:1]))
    else:
        spans = [span] if (span := find_span(len(releases), colour, hints, greens)) else []
    ordered = {releases[index]: colours[index] for index in sorted(colours)}
    bisection = Bisection(releases, ordered, [_range(span, releases, is_free) for span in spans], without)
    _show_bisection(console.say, bug, bisection)
    return bisection


def _hints(prober: Prober, case: Case, bug: Bug, releases: list[str]) -> tuple[list[int], list[int]]:
    """The places of the releases that are probably red, and of those that are probably green."""
    target, known = case.target(bug.target), list(map(release, releases))

    def places(*versions: Version | str | None) -> list[int]:
        return [known.index(each) for each in map(release, map(str, filter(None, versions))) if each in known]

    pinned = [exact_version(pin) for pin in prober.executor.settings.pins.asked if name_of(pin, target) == bug.package]
    before_start, before_fix = (end and release_before(case, bug, end) for end in (bug.introduced, bug.fixed))
    installed = host_version(target.distributions(bug.package))
    reds = places(*pinned, bug.last_seen, bug.introduced, before_fix, installed, bug.first_seen)
    return reds, places(before_start, bug.fixed)


def _range(span: Span, releases: list[str], is_free: dict[int, bool]) -> Range:
    """When a bug came is known only if the last release before it that ran the case passed, or lacks the feature.

    One that fails in another way may have the same bug in other words, or behind that failure.
    """
    before = [index for index in is_free if index < span.first]
    has_a_start = bool(before) and is_free[max(before)]
    next_to_fix = span.last + 1 == (len(releases) if span.fixed is None else span.fixed)
    return {
        "introduced": releases[span.first] if has_a_start else None,
        "first_seen": None if has_a_start else releases[span.first],
        "last_seen": None if next_to_fix else releases[span.last],
        "fixed": None if span.fixed is None else releases[span.fixed],
    }


def _unseen(bug: Bug, found: Range, bisection: Bisection) -> str | None:
    """A release that could not be judged is no reason to take back a fix."""
    reds = [Version(version) for version, colour in bisection.colours.items() if colour == "red"]
    is_listed = bug.fixed and Version(bug.fixed) in map(Version, bisection.releases)
    if bug.fixed and max(reds) < Version(bug.fixed) and not found["fixed"]:
        return f"no release from {bug.fixed} on " + ("could be judged" if is_listed else "was found")
    return None


def bug_index(executor: Executor, case: Case, given: int | None) -> int:
    if not case.bugs:
        raise UsageError(
            f"{case.path} has no bug to bisect; to add it, with its releases and its proof: "
            f"{on_case('triage', case.path, case, executor.settings)}"
        )
    if given is not None and not 0 <= given < len(case.bugs):
        raise UsageError(f"--bug {given}: the case's bugs are numbered from 0 to {len(case.bugs) - 1}")
    if given is None and len(case.bugs) > 1:
        executor.console.note(f"bisecting the first of {len(case.bugs)} bugs; choose another with --bug")
    if reason := why_not_here(case, case.bugs[given or 0], executor.settings.device):
        raise UsageError(f"this bug cannot be bisected here: {reason}")
    return given or 0


def _show_bisection(say: Callable[[str], None], bug: Bug, bisection: Bisection) -> None:
    say(f"ran {len(bisection.colours)} of {len(bisection.releases)} releases of {bug.package}")
    if out := bisection.left_out:
        named = ", ".join(out if len(out) <= _NAMED else [out[0], "...", *out[1 - _NAMED :]])
        why = f"no wheel for Python {listed(pythons_of(bug), 'or')} on this platform"
        say(f"left out {counted(len(out), 'release')} with {why}: {named}")
        say("for those that have wheels for another Python, name it in the bug's `python`")
    if not bisection.ranges:
        say("no release shows the symptom")
    for number, found in enumerate(bisection.ranges):
        came = f"introduced in {found['introduced']}" if found["introduced"] else f"already in {found['first_seen']}"
        seen = f", last seen in {found['last_seen']}" if found["last_seen"] else ""
        went = f"fixed in {found['fixed']}" if found["fixed"] else "not fixed"
        say(("and as a second bug entry: " if number else "") + f"{came}{seen}, {went}")
