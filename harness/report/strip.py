"""A bug's releases in order, each red or green."""

from typing import Any

from packaging.version import InvalidVersion, Version

from harness.judge.result import Result

_MARKS = {
    "introduced": ("red", "introduced"),
    "first_seen": ("red", "first seen"),
    "last_seen": ("red", "last seen"),
    "fixed": ("green", "fixed"),
    "red": ("red", "proof"),
    "green": ("green", "proof"),
}


def strip(bug: dict[str, Any], result: Result | None = None) -> list[dict[str, Any]]:
    """`seen` tells a release that was run, for the proof or now, from one of which the case only makes a claim."""
    marks = [(bug[key], *mark) for key, mark in _MARKS.items() if bug.get(key)]
    try:
        if result and bug["package"] in result.versions and (colour := _colour_now(bug, result)):
            marks.append((result.versions[bug["package"]], colour, "this run"))
        marks.sort(key=lambda mark: _release(mark[0]))
    except InvalidVersion:
        return []
    cells: dict[Any, dict[str, Any]] = {}
    for version, colour, label in marks:
        blank = {"version": version, "colour": colour, "labels": [], "seen": False}
        cell = cells.setdefault((_release(version), colour), blank)
        cell["labels"].append(label)
        cell["seen"] |= label in ("proof", "this run")
    earlier = {"version": "earlier", "colour": "green" if bug["introduced"] else "unknown"}
    later = {
        "version": "later",
        "colour": "green" if bug["fixed"] else "red",
        "labels": [] if bug["fixed"] else ["open"],
    }
    return [{"labels": [], "seen": False} | cell for cell in (earlier, *cells.values(), later)]


def _colour_now(bug: dict[str, Any], result: Result) -> str | None:
    """None unless this result speaks of this bug: it may show another of the case's, or may not have been run."""
    if result.outcome in ("passed", "fixed"):
        return "green"
    if result.outcome not in ("known", "regressed"):
        return None
    if len(result.bugs) == 1:
        return "red"
    holding = [other for other in result.bugs if _holds(other, result)]
    return "red" if result.outcome == "known" and holding == [bug] else None


def _holds(bug: dict[str, Any], result: Result) -> bool:
    if bug["package"] not in result.versions:
        return False
    version = _release(result.versions[bug["package"]])
    return version >= _release(bug["introduced"] or "0") and not (bug["fixed"] and version >= _release(bug["fixed"]))


def _release(text: str) -> Version:
    return Version(text.partition("+")[0])
