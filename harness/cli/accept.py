"""repro accept"""

import contextlib
from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from harness import platforms
from harness.case.discover import SUFFIXES, locate
from harness.case.types import Case
from harness.cli import shared
from harness.errors import HarnessError
from harness.execute import reach
from harness.format.load import load_case
from harness.judge import status
from harness.judge.outcomes import Trial, due_bugs
from harness.judge.releases import release, standing
from harness.judge.result import Result
from harness.judge.symptoms import shows_by_build
from harness.releases import accept
from harness.releases.probe import Prober, Sighting
from harness.report import terminal
from harness.report.read import read_run
from harness.report.run import key_of
from harness.text import counted, listed

Passes = list[tuple[Result, str]]
"""The `fixed` results of one case, each with the platform that it ran on."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("results", nargs="+", type=Path, metavar="RESULTS.json", help="from `repro run --json`")
    parser.add_argument("--dry-run", action="store_true", help="show what would change, and write nothing")
    shared.add_no_code(parser)
    shared.add_environment(parser)
    shared.add_json(parser)


def execute(arguments: Namespace) -> int:
    work, failing = _read(arguments.results)
    summary: dict[str, Any] = {"changed": [], "left": [], "dry_run": arguments.dry_run, "complete": False}
    with shared.executor(arguments) as executor:
        reach.refuse_unused(executor.settings, _cases(work, arguments), terminal.note, on_releases=True)
        prober = Prober(executor)
        try:
            for name, passes in work.items():
                try:
                    _accept(prober, passes, arguments, summary["changed"])
                except (HarnessError, OSError) as error:
                    summary["left"].append({"case": name, "reason": str(error)})
                    terminal.say(f"left      {name}", "failed")
                    terminal.say(terminal.indent(str(error)))
            summary["complete"] = True
        finally:  # after Ctrl-C too, since the cases before it have changed
            shared.write_json(arguments, summary)
            _show_closing(summary, bool(work), failing)
    return status.FAILED if summary["left"] else status.OK


def _read(paths: list[Path]) -> tuple[dict[str, Passes], Counter[str]]:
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
            terminal.note(f"{path} is incomplete: its run stopped after {counted(len(run.results), 'result')}")
        words = [platforms.ALIASES.get(word, word) for word in run.platform.lower().split()]
        platform = "-".join(words) if len(words) == 2 else platforms.here()  # a merged file may name several
        for result in run.results:
            if result.outcome == "fixed" and key_of(result) not in failing:
                work[result.case].append((result, platform))
    return work, Counter(failing.values())


def _cases(work: dict[str, Passes], arguments: Namespace) -> reach.Work:
    for passes in work.values():
        with contextlib.suppress(HarnessError):  # it is reported in its turn
            case = load_case(locate(_file_of(passes[0][0])), not arguments.no_code)
            yield case, case.targets


def _accept(prober: Prober, passes: Passes, arguments: Namespace, changed: list[dict[str, Any]]) -> None:
    path = _file_of(passes[0][0])
    text, case = path.read_bytes(), load_case(locate(path), not arguments.no_code)
    name, passed = passes[0][0].case, _passed(case, passes)
    if not passed:
        terminal.say(f"current   {name}: it no longer expects a bug on that release", "skipped")
        return

    def show(seen: Sighting) -> None:
        terminal.status(f"{name}: {seen.version} is {seen.colour}")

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
        terminal.say(f"fixed     {name} [{new.target}]", "passed")
        terminal.say(terminal.indent("\n".join(lines)))
        where = {"case": name, "path": str(path), "target": new.target, "bug": index, "package": new.package}
        entries.append(where | after | {"before": before})
    if not arguments.dry_run:
        accept.apply(update)
    changed += entries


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
            due = [bug for bug in due if all(map(shows_by_build, bug.symptoms))] or due
        for bug in due:
            index, version = case.bugs.index(bug), result.versions[bug.package]
            found[index] = min(found.get(index, version), version, key=release)
    return dict(sorted(found.items()))


def _show_closing(summary: dict[str, Any], has_work: bool, failing: Counter[str]) -> None:
    cases = counted(len({entry["case"] for entry in summary["changed"]}), "case")
    said = f"would change {cases}" if summary["dry_run"] else f"changed {cases}"
    left = f", and {len(summary['left'])} could not be accepted" if summary["left"] else ""
    terminal.say(said + left if has_work else "no result is `fixed`, so there is nothing to accept")
    if failing:
        counts = listed([f"{count} {outcome}" for outcome, count in failing.items()], "and")
        terminal.say(f"not touched, and still failing the run: {counts}")
