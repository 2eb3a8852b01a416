"""Where a release stands to a bug's range."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from packaging.version import InvalidVersion, Version

from harness.case.proofs import Proof
from harness.case.types import Bug, Case
from harness.errors import HarnessError

Standing = Literal["inside", "outside", "either"]


def release(text: str) -> Version:
    """By PEP 440, without the local part: 2.13.0+cpu is 2.13.0."""
    try:
        return Version(text.partition("+")[0])
    except InvalidVersion:
        raise HarnessError(f"the version {text!r} does not follow PEP 440") from None


def oldest_red(bug: Bug) -> str | None:
    """None if the bug names no release that showed it. It is then expected in every release before its fix."""
    return bug.introduced or min(filter(None, [bug.first_seen, bug.last_seen]), key=release, default=None)


def seen_on(bug: Bug, version: str | None) -> Bug:
    """The bug, given that this release showed it too."""
    oldest = oldest_red(bug)
    if not version or bug.introduced or (oldest and release(oldest) <= release(version)):
        return bug
    return replace(bug, first_seen=str(release(version)))


def as_seen(case: Case, stored: Sequence[Proof | None]) -> Case:
    """The case with what the current proofs of its bugs saw."""
    bugs = (seen_on(bug, proof["red"]) if proof else bug for bug, proof in zip(case.bugs, stored, strict=True))
    return replace(case, bugs=tuple(bugs))


def standing(bug: Bug, installed: str) -> Standing:
    version = release(installed)
    introduced, fixed, last_seen = (text and release(text) for text in (bug.introduced, bug.fixed, bug.last_seen))
    if version.is_prerelease and Version(version.base_version) in (introduced, fixed):
        return "either"
    if (introduced and version < introduced) or (fixed and version >= fixed):
        return "outside"
    if (oldest := oldest_red(bug)) and version < release(oldest):
        return "either"
    return "either" if fixed and last_seen and version > last_seen else "inside"


def describe_range(bug: Bug) -> str:
    oldest = oldest_red(bug)
    since = f" from {oldest}" + " or earlier" * (not bug.introduced) if oldest else ""
    return f"{bug.package}{since}, " + (f"{fixed_words(bug)} {bug.fixed}" if bug.fixed else "open")


def fixed_words(bug: Bug) -> str:
    """With `last_seen`, the fix may be in an earlier release than `fixed`."""
    return "fixed by" if bug.last_seen else "fixed in"
