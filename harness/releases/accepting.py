"""repro accept"""

import contextlib
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from harness import platforms
from harness.case.discover import SUFFIXES, locate
from harness.case.types import Case
from harness.console import Console
from harness.errors import HarnessError, exit_status_of
from harness.execute import reach
from harness.execute.executor import Executor
from harness.format.load import load_case
from harness.judge import status
from harness.judge.outcomes import Trial, due_bugs
from harness.judge.releases import release, standing
from harness.judge.result import Result
from harness.judge.symptoms import shows_in_a_network
from harness.releases import accept
from harness.releases.probe import Prober, Sighting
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
    runs = {path: read_run(path) for path in paths}
    failing = {
        key_of(each): each.outcome
        for run in runs.values()
        for each in run.results
        if each.fails and each.outcome != "fixed"
    }
    work: dict[str, Passes] = defaultdict(list)
    for path, run in runs.items():
        if not run.complete:
            console.note(f"{path} is incomplete: its run stopped after {counted(len(run.results), 'result')}")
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
    name, passed = passes[0][0].case, _passed(case, passes)
    if not passed:
        console.say(f"current   {name}: it no longer expects a bug on that release", "skipped")
        return []

    def show(seen: Sighting) -> None:
        console.status(f"{name}: {seen.version} is {seen.colour}")

    update = accept.plan(prober, case, text, passed, show)
    entries = []
    for index, verdict in update.verdicts.items():
        old, new = case.bugs[index], update.case.bugs[index]
        before, after = accept.range_of(old), accept.range_of(new)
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
        accept.apply(update)
    return entries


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
