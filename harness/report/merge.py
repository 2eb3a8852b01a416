"""Several result files as one run. Whatever could hide a result becomes a problem, and so fails the report."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from harness.report.read import read_run
from harness.report.run import Run, key_of, name_of
from harness.report.scope import Scope
from harness.text import counted

_NAMED = 5


def merge(paths: Sequence[Path]) -> Run:
    return merge_runs(list(map(read_run, paths)))


def merge_runs(runs: Sequence[Run]) -> Run:
    merged = Run(
        results=[result for run in runs for result in run.results],
        scopes=[scope for run in runs for scope in run.scopes],
        complete=all(run.complete for run in runs),
        left_out=[key for run in runs for key in run.left_out],
        started=min((run.started for run in runs if run.started), default=""),
        platform=", ".join(dict.fromkeys(run.platform for run in runs if run.platform)),
        files=[file for run in runs for file in run.files],
    )
    problems = [problem for run in runs for problem in [*incompleteness(run), *run.problems]]
    merged.problems = list(dict.fromkeys([*problems, *_shard_problems(runs), *repeats(merged)]))
    return merged


def incompleteness(run: Run) -> Iterator[str]:
    if not run.complete:
        yield f"{run.files[0]} is incomplete: its run stopped after {counted(len(run.results), 'result')}"


def repeats(run: Run) -> Iterator[str]:
    counts = Counter(map(key_of, run.results))
    # An invalid case has no targets to select by, so runs of different backends all report it.
    names = list(dict.fromkeys(name_of(r) for r in run.results if counts[key_of(r)] > 1 and not r.invalid))
    if names:
        yield f"{counted(len(names), 'result')} repeated: {_some(names, len(names))}"


def _shard_problems(runs: Sequence[Run]) -> Iterator[str]:
    """Shards belong together if they split the same selection into the same number of parts."""
    splits: dict[tuple[Scope, int], dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for run in runs:
        for scope in run.scopes:
            if scope.shard:
                splits[dataclasses.replace(scope, shard=None), scope.shard[1]][scope.shard[0]] += run.files
    for (_, count), files in splits.items():
        for index, names in sorted(files.items()):
            if len(names) > 1:
                yield f"shard {index}/{count} is repeated: {', '.join(names)}"
        if absent := count - len(files):
            missing = list(islice((f"{i}/{count}" for i in range(1, count + 1) if i not in files), _NAMED))
            said = f"shard {missing[0]} is" if absent == 1 else f"shards {_some(missing, absent)} are"
            beside = f" from the selection of {next(iter(files.values()))[0]}" if len(splits) > 1 else ""
            yield f"{said} missing{beside}"


def _some(names: list[str], count: int) -> str:
    return ", ".join(names[:_NAMED]) + (f" and {count - _NAMED:,} more" if count > _NAMED else "")
