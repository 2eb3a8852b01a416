"""The releases that a bug's package has."""

from collections.abc import Callable, Iterable

from packaging.version import Version

from harness.case.types import Bug, Target
from harness.environments import installer, listing


def releases_of(bug: Bug, target: Target, pythons: Iterable[str] = ()) -> list[str]:
    """Every release that can be pinned, oldest first."""
    return _listed(bug, target, [*pythons_of(bug), *pythons], listing.releases)


def pythons_of(bug: Bug) -> list[str]:
    return list(dict.fromkeys([installer.HOST_PYTHON, bug.python or "3.11"]))


def left_out(bug: Bug, target: Target) -> list[str]:
    """The releases that `releases_of` lacks, since they have no wheel for this platform and its Pythons."""
    usable = set(map(Version, releases_of(bug, target)))
    others = _listed(bug, target, pythons_of(bug), listing.passed_over)
    return [version for version in others if Version(version) not in usable]


def _listed(bug: Bug, target: Target, pythons: list[str], ask: Callable[[str, str], Iterable[str]]) -> list[str]:
    def listed(distribution: str) -> list[str]:
        return [version for python in pythons for version in ask(distribution, python)]

    owners = (step.backend for step in target.steps if bug.package in step.backend.packages)
    own_way = next(filter(None, (backend.hook("install", "releases") for backend in owners)), None)
    return sorted(set(own_way(bug.package, listed) if own_way else listed(bug.package)), key=Version)


def unreal_release(bug: Bug, target: Target) -> str | None:
    """Say so if the bug's range names a release that the index does not have. Pre-releases are not listed there."""
    for key, named in bug.range.items():
        if named and not Version(named).is_prerelease:
            lists = (releases_of(bug, target, pythons) for pythons in ((), installer.PYTHONS))
            if not any(Version(named) in map(Version, listed) for listed in lists):
                return f"`{key}: {named}` is not a release of {bug.package} that the index has wheels for"
    return None
