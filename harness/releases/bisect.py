"""Bisecting a bug over a package's releases."""

from collections.abc import Callable
from dataclasses import dataclass

from harness.case.types import Bug, Case, Target
from harness.environments.pins import exact_version, host_version, name_of
from harness.environments.releases import left_out, pythons_of, releases_of
from harness.errors import HarnessError
from harness.judge.releases import release
from harness.releases.probe import Prober, Sighting
from harness.releases.search import Span, all_spans, find_span

Range = dict[str, str | None]


@dataclass(frozen=True)
class Bisection:
    releases: list[str]
    sightings: dict[str, Sighting]
    """The releases that were run, oldest first."""
    ranges: list[Range]
    """introduced, last_seen and fixed of each red stretch; the bug's own comes first."""
    left_out: list[str]
    """The releases that have no wheel for `pythons`."""
    pythons: list[str]


def bisect(
    prober: Prober,
    case: Case,
    bug: Bug,
    every: bool = False,
    show: Callable[[Sighting], None] = lambda _: None,
    since: str | None = None,
) -> Bisection:
    """The case must be ready. The bug's own range is only a hint of where to look first."""
    target = case.target(bug.target)
    listed = releases_of(bug, target)
    releases = [version for version in listed if not since or release(version) >= release(since)]
    if not releases:
        raise HarnessError(f"the installer knows no release of {bug.package}" + (f" from {since} on" if since else ""))
    sightings: dict[str, Sighting] = {}

    def colour(index: int) -> str:
        seen = sightings[releases[index]] = prober.probe(case, bug, releases[index])
        show(seen)
        return seen.colour

    hints = _hints(prober, bug, target, releases)
    if every:
        spans = all_spans([colour(index) for index in range(len(releases))])
        spans.sort(key=lambda span: not any(span.first <= hint <= span.last for hint in hints[:1]))
    else:
        spans = [span] if (span := find_span(len(releases), colour, hints, _stated_greens(bug, releases))) else []
    ordered = {version: sightings[version] for version in releases if version in sightings}
    without = [version for version in left_out(bug, target) if not since or release(version) >= release(since)]
    return Bisection(releases, ordered, [_range(span, releases) for span in spans], without, pythons_of(bug))


def _hints(prober: Prober, bug: Bug, target: Target, releases: list[str]) -> list[int]:
    known = [release(version) for version in releases]
    pinned = [exact_version(pin) for pin in prober.executor.settings.pins.asked if name_of(pin, target) == bug.package]
    before_fix = [version for version in known if bug.fixed and version < release(bug.fixed)][-1:]
    stated = [release(text) for text in (bug.last_seen, bug.introduced) if text]
    installed = host_version(target.distributions(bug.package))
    hints = [*pinned, *stated, *before_fix, installed and release(installed)]
    return [index for hint in hints for index, version in enumerate(known) if version == hint]


def _stated_greens(bug: Bug, releases: list[str]) -> list[int]:
    before = [
        index for index, version in enumerate(releases) if bug.introduced and release(version) < release(bug.introduced)
    ]
    fixed = [index for index, version in enumerate(releases) if bug.fixed and release(version) == release(bug.fixed)]
    return before[-1:] + fixed


def _range(span: Span, releases: list[str]) -> Range:
    next_to_fix = span.last + 1 == (len(releases) if span.fixed is None else span.fixed)
    return {
        "introduced": releases[span.first] if span.first else None,  # red in the oldest release says nothing of when
        "last_seen": None if next_to_fix else releases[span.last],
        "fixed": None if span.fixed is None else releases[span.fixed],
    }
