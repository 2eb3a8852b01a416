"""Where a release stands to a bug's range."""

from typing import Literal

from packaging.version import InvalidVersion, Version

from harness.case.types import Bug
from harness.errors import HarnessError

Standing = Literal["inside", "outside", "either"]


def release(text: str) -> Version:
    """By PEP 440, without the local part: 2.13.0+cpu is 2.13.0."""
    try:
        return Version(text.partition("+")[0])
    except InvalidVersion:
        raise HarnessError(f"the version {text!r} does not follow PEP 440") from None


def standing(bug: Bug, installed: str) -> Standing:
    version = release(installed)
    introduced, fixed, last_seen = (text and release(text) for text in (bug.introduced, bug.fixed, bug.last_seen))
    if version.is_prerelease and Version(version.base_version) in (introduced, fixed):
        return "either"
    if (introduced and version < introduced) or (fixed and version >= fixed):
        return "outside"
    return "either" if fixed and last_seen and version > last_seen else "inside"


def describe_range(bug: Bug) -> str:
    since = f" from {bug.introduced}" if bug.introduced else ""
    return f"{bug.package}{since}, " + (f"fixed in {bug.fixed}" if bug.fixed else "open")
