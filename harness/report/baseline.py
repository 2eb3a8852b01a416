"""What changed between an earlier run and this one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.errors import UsageError
from harness.judge.result import Result
from harness.report.merge import merge, repeats
from harness.report.run import Run, key_of
from harness.report.scope import selects
from harness.text import counted

# Each kind of change to whether it fails the run, in the order in which they need attention.
KINDS = {"newly failing": True, "no longer run": True, "fixed": False, "changed": False}
_NOT_RUN = ("skipped", "unsupported")
_GREEN = ("passed", "built")
Moves = dict[str, tuple[str, str]]
"""Package to its releases before and after, for those that differ."""


@dataclass(frozen=True)
class Change:
    kind: str
    before: Result | None
    after: Result | None

    @property
    def fails(self) -> bool:
        return KINDS[self.kind]

    @property
    def result(self) -> Result:
        latest = self.after or self.before
        assert latest
        return latest

    @property
    def step(self) -> str:
        """Such as `passed -> known`, with the device or the kind of failure where that is what differs."""
        before, after = self.before, self.after
        if not before or not after:
            return f"{before.label if before else 'absent'} -> {after.label if after else 'absent'}"
        if before.device != after.device and after.outcome not in _NOT_RUN:
            return f"{before.label} on {before.device} -> {after.label} on {after.device}"
        if before.outcome == after.outcome and _symptom(before) != _symptom(after):
            return f"{before.label} ({_symptom(before)}) -> {after.label} ({_symptom(after)})"
        return f"{before.label} -> {after.label}"


@dataclass(frozen=True)
class Comparison:
    baseline: Run
    changes: list[Change]
    versions: Moves
    added: int
    """Results that the baseline lacks, and that do not fail."""

    @property
    def name(self) -> str:
        """Which run the baseline is. A file's name is often the same each night, so its time is given too."""
        run = self.baseline
        about = [counted(len(run.results), "result"), run.when and f"started {run.when}", run.platform]
        return f"{', '.join(run.files)} ({', '.join(filter(None, about))})"

    def of_kind(self, kind: str) -> list[Change]:
        return [change for change in self.changes if change.kind == kind]

    def as_json(self) -> dict[str, Any]:
        def entry(change: Change) -> dict[str, Any]:
            before, after = (result and result.outcome for result in (change.before, change.after))
            return {"case": change.result.case, "target": change.result.target, "before": before, "after": after}

        versions = moves_as_json(self.versions)
        return {kind.replace(" ", "_"): list(map(entry, self.of_kind(kind))) for kind in KINDS} | {"versions": versions}


def read_baseline(paths: Sequence[Path]) -> Run | None:
    if not paths:
        return None
    baseline = merge(paths)
    for problem in repeats(baseline):
        raise UsageError(f"the baseline is ambiguous: {problem}")
    return baseline


def compare(baseline: Run, run: Run) -> Comparison:
    earlier, tests = {key_of(result): result for result in baseline.results}, list(map(selects, run.scopes))
    accounted_for = {*map(key_of, run.results), *run.left_out}
    pairs: list[tuple[Result | None, Result | None]] = [(earlier.get(key_of(after)), after) for after in run.results]
    absent = [before for key, before in earlier.items() if key not in accounted_for]
    pairs += [(before, None) for before in absent if any(test(before) for test in tests)]
    changes = [Change(kind, *pair) for pair in pairs if (kind := classify(*pair))]
    changes.sort(key=lambda change: (list(KINDS).index(change.kind), key_of(change.result)))
    moved = [(before, after) for before, after in pairs if before and after and before.versions != after.versions]
    # Where only some results moved, a pinned run beside the host's own release say, those tell it best.
    versions = changed_releases([before for before, _ in pairs if before], run.results)
    versions |= changed_releases([before for before, _ in moved], [after for _, after in moved])
    added = sum(1 for before, after in pairs if not before and after and not after.fails)
    return Comparison(baseline, changes, versions, added)


def classify(before: Result | None, after: Result | None) -> str | None:
    if after and after.fails and not (before and _same_failure(before, after)):
        return "newly failing"
    if before is None or before.invalid:
        return None
    if before.outcome not in _NOT_RUN and (after is None or _ran_less(before, after)):
        return "no longer run"
    if after is None or _same_failure(before, after):
        return None
    if before.outcome == after.outcome and before.note == after.note:  # one known bug, by another of its symptoms
        return None
    # On the same releases, this is an edited case or a bug that varies with the hardware, and nothing regressed.
    if before.outcome in _GREEN and after.outcome == "known" and before.versions != after.versions:
        return "newly failing"
    was_red = before.outcome in ("known", "failed", "regressed", "error")
    if before.outcome == "flaky":  # fewer runs than it took to see that may just have been lucky
        was_red = sum(after.repeats.values()) >= sum(before.repeats.values())
    return "fixed" if was_red and after.outcome in _GREEN else "changed"


def releases(results: Iterable[Result]) -> dict[str, str]:
    """Each package to the release that ran, or to a list of them in one string."""
    found = defaultdict(set)
    for result in results:
        for package, version in result.versions.items():
            found[package].add(version)
    return {package: " and ".join(sorted(versions)) for package, versions in sorted(found.items())}


def changed_releases(before: list[Result], after: list[Result]) -> Moves:
    old, new = releases(before), releases(after)
    return {name: (old[name], new[name]) for name in new if old.get(name, new[name]) != new[name]}


def moves_as_json(moves: Moves) -> dict[str, dict[str, str]]:
    return {name: {"before": before, "after": after} for name, (before, after) in moves.items()}


def _ran_less(before: Result, after: Result) -> bool:
    left_gpu = before.device == "cuda" and after.device != "cuda"
    stopped_at_build = before.failure and before.failure["stage"] != "run"
    only_built = after.outcome == "built" and before.outcome not in ("built", "error") and not stopped_at_build
    return after.outcome in _NOT_RUN or left_gpu or only_built


def _same_failure(before: Result, after: Result) -> bool:
    """Messages are left out, since they hold addresses and generated names. So are the counts of a flaky one."""
    if after.outcome == "flaky" and not after.repeats.keys() <= before.repeats.keys():
        return False
    return (before.outcome, _symptom(before)) == (after.outcome, _symptom(after))


def _symptom(result: Result) -> str:
    return ", ".join(filter(None, map((result.failure or {}).get, ("kind", "step", "stage"))))
