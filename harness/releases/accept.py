"""Closing the bugs that a run no longer shows. A result says where to look; only new runs decide what is written."""

import contextlib
import functools
import shlex
from collections.abc import Callable
from dataclasses import dataclass, replace

from harness.case import golden, proofs
from harness.case.types import Bug, Case
from harness.environments import installer
from harness.environments.releases import left_out, releases_of
from harness.errors import HarnessError
from harness.files import write_atomically
from harness.format import edit
from harness.judge.releases import release
from harness.releases.probe import Prober, Sighting, why_not_here
from harness.releases.prove import Verdict, prove, release_before, store
from harness.releases.search import edge, spread


@dataclass(frozen=True)
class Update:
    """A case as it is to be, proven and not yet written."""

    case: Case
    verdicts: dict[int, Verdict]
    """For each bug that changes."""
    before: bytes
    after: bytes


def plan(prober: Prober, case: Case, text: bytes, passed: dict[int, str], show: Callable[[Sighting], None]) -> Update:
    """`text` is the case's file. `passed` has, by each bug's index, the version that did not show it."""
    ready, bugs, edited = golden.ready(case), list(case.bugs), text
    for index, version in passed.items():
        if reason := why_not_here(case, bugs[index], prober.executor.settings.device):
            raise HarnessError(f"the bug at line {bugs[index].line} cannot be proven here: {reason}")
        red, fixed = _last_red_and_fix(prober, ready, index, version, show)
        if (stated := bugs[index].fixed) and release(stated) == release(fixed):
            raise HarnessError(f"`fixed: {fixed}` is right, and the run was of a build that calls itself {version}")
        last_seen = None if red == release_before(case, bugs[index], fixed) else red
        bugs[index] = replace(bugs[index], last_seen=last_seen, fixed=fixed)
        edited = edit.with_range(edited, case, index, range_of(bugs[index]))
    verdicts = {index: prove(prober, replace(ready, bugs=tuple(bugs)), bugs[index]) for index in passed}
    for index, verdict in verdicts.items():
        if verdict.status != "proven":
            raise HarnessError(f"with `fixed: {bugs[index].fixed}` its proof fails: {verdict.reason}")
    return Update(replace(case, bugs=tuple(bugs)), verdicts, text, edited)


def range_of(bug: Bug) -> dict[str, str | None]:
    return {"introduced": bug.introduced, "last_seen": bug.last_seen, "fixed": bug.fixed}


def apply(update: Update) -> None:
    """The case and its proof change together or not at all."""
    path, proof = update.case.path, update.case.location.proof
    if path.read_bytes() != update.before:
        raise HarnessError("its file was changed while this ran")
    earlier = proof.read_bytes() if proof.exists() else None
    try:
        store(update.case, update.verdicts)
        write_atomically(path, update.after)
    except BaseException:  # Ctrl-C too
        if path.read_bytes() != update.before:
            write_atomically(path, update.before)
        if earlier is None:
            proof.unlink(missing_ok=True)
        elif proof.read_bytes() != earlier:
            write_atomically(proof, earlier)
        raise


def _last_red_and_fix(
    prober: Prober, case: Case, index: int, passed: str, show: Callable[[Sighting], None]
) -> tuple[str, str]:
    bug = case.bugs[index]
    target = case.target(bug.target)
    listed = releases_of(bug, target)
    releases = [each for each in listed if not bug.introduced or release(each) >= release(bug.introduced)]
    if not releases:
        raise HarnessError(f"the installer knows no release of {bug.package} in the bug's range")

    @functools.cache
    def look(version: str) -> Sighting:
        show(seen := prober.probe(case, bug, version))
        return seen

    # For a build that is no release, the one that it led to, or else the newest.
    top = next((each for each in releases if release(each) >= release(passed)), releases[-1])
    if look(top).colour != "green":
        raise HarnessError(_why_not_fixed(bug, passed, look(top)))
    stated = [each for each in reversed(releases) if release(each) in map(release, _once_red(case, index))]
    command = f"repro bisect {shlex.quote(str(case.path))} --bug {index} --all"
    for version in stated:
        if release(version) > release(top) and look(version).colour == "red":
            raise HarnessError(f"{bug.package} {top} passes, but the later {version} shows the bug; see: {command}")
    earlier = releases[: releases.index(top)]
    hints = [each for each in stated if each in earlier]
    red = next((each for each in hints if look(each).colour == "red"), None)
    if not red and not any(look(each).colour == "green" for each in hints):
        red = next((earlier[at] for at in spread(len(earlier)) if look(earlier[at]).colour == "red"), None)
    if not red:
        tried = f"{bug.package} {', '.join(hints)} did not show it" if hints else f"no release before {top} shows it"
        raise HarnessError(f"{tried}, so the case may no longer detect the bug; see: {command}")
    if any(release(red) < release(each) < release(top) for each in left_out(bug, target)):  # it may be the first fixed
        releases = releases_of(bug, target, filter(installer.has_python, installer.PYTHONS))
    between = list(range(releases.index(red) + 1, releases.index(top)))
    last, fixed = edge(releases.index(red), between, lambda at: look(releases[at]).colour)
    return releases[last], top if fixed is None else releases[fixed]


def _once_red(case: Case, index: int) -> list[str]:
    """By the case's word, or by a stored proof's, stale or not."""
    bug = case.bugs[index]
    found = [bug.introduced, bug.last_seen, bug.fixed and release_before(case, bug, bug.fixed)]
    with contextlib.suppress(HarnessError):
        found += [
            proof["red"] for proof in proofs.read(case) if (proof["bug"], proof.get("package")) == (index, bug.package)
        ]
    return [each for each in found if each and isinstance(each, str)]


def _why_not_fixed(bug: Bug, passed: str, seen: Sighting) -> str:
    if seen.colour != "red":
        return f"{bug.package} {seen.version} does not pass here: {seen.seen}"
    if release(seen.version) != release(passed):
        return (
            f"{bug.package} {passed} is no release, and {seen.version} still shows the bug; "
            "accept a run of the release that has the fix"
        )
    return (
        f"the released {bug.package} {seen.version} shows the bug here: the run was of a local build or on other "
        "hardware, or the case has changed since"
    )
