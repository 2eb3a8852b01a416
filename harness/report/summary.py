"""The verdict on a run and what needs attention in it, worked out once so that every format says the same."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from harness.judge import status
from harness.judge.result import NOT_JUDGED, OUTCOMES, Result
from harness.report.baseline import KINDS, Comparison
from harness.report.history import History
from harness.report.run import Run, key_of, name_of, ran_on_gpu
from harness.text import counted, without_colour

FAILING_LISTS = ("failing", *(kind for kind, fails in KINDS.items() if fails), "invalid")


@dataclass(frozen=True)
class Summary:
    run: Run
    comparison: Comparison | None = None
    history: History | None = None
    """The run is its last night. It has no say in the verdict."""

    @cached_property
    def problems(self) -> list[str]:
        if self.run.complete or self.run.problems:  # a merge has said which file is incomplete
            return self.run.problems
        return [f"the run is incomplete: it has {counted(len(self.run.results), 'result')}"]

    @cached_property
    def status(self) -> int:
        results = self.run.results
        plain = status.exit_status(results, self.problems)
        if self.comparison is None or plain == status.INVALID:
            return plain
        if self.problems or any(change.fails for change in self.comparison.changes):
            return status.FAILED
        return status.NOTHING_JUDGED if all(result.outcome in NOT_JUDGED for result in results) else status.OK

    @property
    def json_extras(self) -> dict[str, Any]:
        """For the result file."""
        extras: dict[str, Any] = {}
        if self.comparison:
            earlier = self.comparison.baseline
            extras["baseline"] = self.comparison.as_json()
            extras["compared_with"] = {"files": earlier.files, "started": earlier.started}
        return extras | ({"history": self.history.as_json()} if self.history else {})

    @cached_property
    def lists(self) -> dict[str, list[tuple[Result, str]]]:
        """By title, those that fail the run first. Each result has its outcome, or how that changed. None is empty."""
        order = list(OUTCOMES)
        failing = sorted((r for r in self.run.results if r.fails), key=lambda r: (order.index(r.outcome), key_of(r)))
        if self.comparison is None:
            return {"failing": [(result, result.label) for result in failing]} if failing else {}
        lists = {kind: [(change.result, change.step) for change in self.comparison.of_kind(kind)] for kind in KINDS}
        listed = {id(change.after) for change in self.comparison.changes}
        rest = [result for result in failing if id(result) not in listed]
        lists["invalid"] = [(result, result.label) for result in rest if result.invalid]
        lists["still failing"] = [(result, result.label) for result in rest if not result.invalid]
        return {title: lists[title] for title in (*FAILING_LISTS, *lists) if lists.get(title)}

    @cached_property
    def headline(self) -> str:
        parts = [counted(len(self.problems), "problem") + " with the run"] if self.problems else []
        parts += [f"{len(items):,} {title}" for title, items in self.lists.items() if title in FAILING_LISTS]
        if parts:
            return "Failed: " + ", ".join(parts)
        if self.status == status.NOTHING_JUDGED:
            return "Nothing was judged"
        rest = [f"{len(items):,} {title}" for title, items in self.lists.items()]
        if self.history and self.history.left_failing:
            rest.append(f"{self.history.left_failing:,} failed when last run")
        return ", ".join(["Nothing newly fails" if self.comparison else "Nothing fails", *rest])

    @cached_property
    def on_gpu(self) -> int:
        return sum(map(ran_on_gpu, self.run.results))

    @cached_property
    def gpu(self) -> str:
        results = self.run.results
        used = f"{self.on_gpu:,} of {len(results):,} ran on a GPU" if self.on_gpu else "No GPU was used"
        built = sum(result.outcome == "built" for result in results)
        return used + (f"; {counted(built, 'engine')} built and not run" if built else "")

    @cached_property
    def remarks(self) -> list[str]:
        """What else there is to say of the baseline."""
        if self.comparison is None:
            return []
        lines = [f"version changed: {name} {old} -> {new}" for name, (old, new) in self.comparison.versions.items()]
        lines += [f"{counted(self.comparison.added, 'result')} not in the baseline"] if self.comparison.added else []
        return lines + [f"in the baseline: {problem}" for problem in self.comparison.baseline.problems]

    def change_lines(self) -> list[str]:
        """For a terminal."""
        lines = [f"baseline: {self.comparison.name}"] if self.comparison else []
        for title, items in self.lists.items():
            lines.append(f"{title} ({len(items):,}):")
            lines += [f"    {name_of(result)}: {label}" for result, label in items]
        return lines + self.remarks


def gist(result: Result) -> str:
    """One line on why a result has its outcome."""
    message = without_colour(result.failure["message"]) if result.failure else ""
    return (message.strip() or result.note).partition("\n")[0][:300]
