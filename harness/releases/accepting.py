"""repro accept: a result says where to look for a fix, and only new runs decide what is written."""

import contextlib
import functools
import shlex
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness import platforms
from harness.case import golden, proofs
from harness.case.discover import SUFFIXES, locate
from harness.case.types import Bug, Case
from harness.console import Console
from harness.environments import installer
from harness.environments.releases import left_out, releases_of
from harness.errors import HarnessError, exit_status_of
from harness.execute import reach
from harness.execute.executor import Executor
from harness.files import write_atomically
from harness.format import edit
from harness.format.load import load_case
from harness.judge import status
from harness.judge.outcomes import Trial, due_bugs
from harness.judge.releases import as_seen, oldest_red, release, standing
from harness.judge.result import Result
from harness.judge.symptoms import shows_in_a_network
from harness.releases.probe import Prober, Sighting, why_not_here
from harness.releases.prove import Verdict, prove, release_before, store
from harness.releases.search import edge, spread
from harness.report.merge import incompleteness
from harness.report.read import read_run
from harness.report.run import key_of
from harness.results import AcceptReport
from harness.text import counted, listed

Passes = list[tuple[Result, str]]
"""The `fixed` results of one case, each with the platform that it ran on."""


def accept_results(executor: Executor, files: list[Path], dry_run: bool, allow_code: bool) -> AcceptReport:
    console, prober, code = executor.console, Prober(executor), None
    work, failing = _read(console, files)
    reach.refuse_unused(executor.settings, _cases(work, allow_code), console.note, on_releases=True)
    changed, left = [], []
    try:
        for name, passes in work.items():
            try:
                changed += _accept(prober, passes, dry_run, allow_code)
            except (HarnessError, OSError) as error:
                left.append({"case": name, "reason": str(error)})
                console.say_under(f"left      {name}", "failed", str(error))
    except KeyboardInterrupt as stop:  # the cases before it have changed, and must be reported
        console.note("stopped")
        code = exit_status_of(stop)
    report = AcceptReport(changed, left, dry_run, not code, exit_status=code or status.of_cases(False, left))
    _show_closing(console, report, bool(work), failing)
    return report


def _read(console: Console, paths: list[Path]) -> tuple[dict[str, Passes], Counter[str]]:
    """The `fixed` results by case, and a count of the other failing ones. One of those outweighs a `fixed`."""
    runs = list(map(read_run, paths))
    failing = {
        key_of(each): each.outcome for run in runs for each in run.results if each.fails and each.outcome != "fixed"
    }
    work: dict[str, Passes] = defaultdict(list)
    for run in runs:
        for problem in incompleteness(run):
            console.note(problem)
        words = [platforms.ALIASES.get(word, word) for word in run.platform.lower().split()]
        platform = "-".join(words) if len(words) == 2 else platforms.here()  # a merged file may name several
        for result in run.results:
            if result.outcome == "fixed" and key_of(result) not in failing:
                work[result.case].append((result, platform))
    return work, Counter(failing.values())


def _cases(work: dict[str, Passes], allow_code: bool) -> reach.Work:
    for passes in work.values():
        with contextlib.suppress(HarnessError):  # it is reported in its turn
            case = load_case(locate(_file_of(passes[0][0])), allow_code)
            yield case, case.targets


def _accept(prober: Prober, passes: Passes, dry_run: bool, allow_code: bool) -> list[dict[str, Any]]:
    console, path = prober.executor.console, _file_of(passes[0][0])
    text, case = path.read_bytes(), load_case(locate(path), allow_code)
    seen = as_seen(case, proofs.sound(golden.with_golden(case)))
    name, passed = passes[0][0].case, _passed(seen, passes)
    if not passed:
        console.say(f"current   {name}: it no longer expects a bug on that release", "skipped")
        return []

    closed, verdicts = _close_bugs(prober, seen, passed)
    entries, edited = [], text
    for index in passed:
        edited = edit.with_range(edited, case, index, closed.bugs[index].range)
    for index, verdict in verdicts.items():
        old, new = case.bugs[index], closed.bugs[index]
        before, after = old.range, new.range
        lines = [f"{path}:{old.line}"]
        for key in (key for key in after if after[key] != before[key]):
            lines += [f"{sign} {key}: {each[key]}" for sign, each in [("-", before), ("+", after)] if each[key]]
        assert verdict.red
        lines.append(f"proven: {new.package} {verdict.red.version} is red, and {new.fixed} is green")
        lines += ["the releases between them are neither"] if new.last_seen else []
        if standing(new, passed[index]) == "inside":
            lines.append(f"the run's build calls itself {passed[index]}, and so is still expected to show the bug")
        console.say_under(f"fixed     {name} [{new.target}]", "passed", "\n".join(lines))
        where = {"case": name, "path": str(path), "target": new.target, "bug": index, "package": new.package}
        entries.append(where | after | {"before": before})
    if not dry_run:
        _write(closed, verdicts, text, edited)
    return entries


def _close_bugs(prober: Prober, case: Case, passed: dict[int, str]) -> tuple[Case, dict[int, Verdict]]:
    """The case as it is to be, and its proofs. `passed` has, by each bug's index, the version that did not show it."""
    ready, bugs = golden.ready(case), list(case.bugs)
    for index, version in passed.items():
        if reason := why_not_here(case, bugs[index], prober.executor.settings.device):
            raise HarnessError(f"the bug at line {bugs[index].line} cannot be proven here: {reason}")
        red, fixed = _last_red_and_fix(prober, ready, index, version)
        if (stated := bugs[index].fixed) and release(stated) == release(fixed):
            raise HarnessError(f"`fixed: {fixed}` is right, and the run was of a build that calls itself {version}")
        last_seen = None if red == release_before(case, bugs[index], fixed) else red
        oldest = None if bugs[index].introduced else oldest_red(bugs[index])  # the new proof will not name it
        first_seen = oldest if oldest and release(oldest) < release(red) else None
        bugs[index] = replace(bugs[index], first_seen=first_seen, last_seen=last_seen, fixed=fixed)
    verdicts = {index: prove(prober, replace(ready, bugs=tuple(bugs)), bugs[index]) for index in passed}
    for index, verdict in verdicts.items():
        if verdict.status != "proven":
            raise HarnessError(f"with `fixed: {bugs[index].fixed}` its proof fails: {verdict.reason}")
    return replace(case, bugs=tuple(bugs)), verdicts


def _write(case: Case, verdicts: dict[int, Verdict], before: bytes, after: bytes) -> None:
    """The case's file and its proof change together or not at all."""
    kept = {path: path.read_bytes() if path.exists() else None for path in (case.path, case.location.proof)}
    if kept[case.path] != before:
        raise HarnessError("its file was changed while this ran")
    try:
        store(case, verdicts)
        write_atomically(case.path, after)
    except BaseException:  # Ctrl-C too
        for path, earlier in kept.items():
            if earlier is None:
                path.unlink(missing_ok=True)
            elif path.read_bytes() != earlier:
                write_atomically(path, earlier)
        raise


def _last_red_and_fix(prober: Prober, case: Case, index: int, passed: str) -> tuple[str, str]:
    bug = case.bugs[index]
    target = case.target(bug.target)
    listed = releases_of(bug, target)
    releases = [each for each in listed if not bug.introduced or release(each) >= release(bug.introduced)]
    if not releases:
        raise HarnessError(f"the installer knows no release of {bug.package} in the bug's range")

    @functools.cache
    def look(version: str) -> Sighting:
        seen = prober.probe(case, bug, version)
        prober.executor.console.status(f"{case.id}: {version} is {seen.colour}")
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
    found = [bug.introduced, bug.first_seen, bug.last_seen, bug.fixed and release_before(case, bug, bug.fixed)]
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


def _file_of(result: Result) -> Path:
    """Where the run found it, or for a run in another place, under cases/ here."""
    places = [Path(result.path), *(Path("cases", result.case + suffix) for suffix in SUFFIXES)]
    package = Path(__file__).resolve().parent.parent
    found = [path for path in places if path.is_file()]
    if own := [path for path in found if not path.resolve().is_relative_to(package)]:
        return own[0]
    if found:
        raise HarnessError("it is shipped with the package, and so is not changed")
    raise HarnessError(f"there is no {result.path or places[1]}; run this where `repro run` ran")


def _passed(case: Case, passes: Passes) -> dict[int, str]:
    """For each bug that the case, as it is now, expects where a run passed: the oldest such version."""
    found: dict[int, str] = {}
    for result, platform in passes:
        target = next((each for each in case.targets if each.label == result.target), None)
        if target is None:
            raise HarnessError(f"it no longer has the target {result.target}; run it again")
        due = due_bugs(case, target, Trial(versions=result.versions, device=result.device, platform=platform))
        if target.steps[-1].backend.gpu in ("builds", "found") and result.device == "cpu":  # an engine was only built
            due = [bug for bug in due if all(map(shows_in_a_network, bug.symptoms))] or due
        for bug in due:
            index, version = case.bugs.index(bug), result.versions[bug.package]
            found[index] = min(found.get(index, version), version, key=release)
    return dict(sorted(found.items()))


def _show_closing(console: Console, report: AcceptReport, has_work: bool, failing: Counter[str]) -> None:
    cases = counted(len({entry["case"] for entry in report.changed}), "case")
    said = f"would change {cases}" if report.dry_run else f"changed {cases}"
    left = f", and {len(report.left)} could not be accepted" if report.left else ""
    console.say(said + left if has_work else "no result is `fixed`, so there is nothing to accept")
    if failing:
        counts = listed([f"{count} {outcome}" for outcome, count in failing.items()], "and")
        console.say(f"not touched, and still failing the run: {counts}")
