"""Several result files as one run. Whatever could hide a result becomes a problem, and so fails the report."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from harness.report.read import read_run
from harness.report.run import Run, Scope, key_of, name_of
from harness.text import counted

_NAMED = 5


def merge(paths: Sequence[Path]) -> Run:
    return merge_runs([(path, read_run(path)) for path in paths])


def merge_runs(runs: Sequence[tuple[Path, Run]]) -> Run:
    merged = Run(
        results=[result for _, run in runs for result in run.results],
        scopes=[scope for _, run in runs for scope in run.scopes],
        complete=all(run.complete for _, run in runs),
        left_out=[key for _, run in runs for key in run.left_out],
        started=min((run.started for _, run in runs if run.started), default=""),
        platform=", ".join(dict.fromkeys(run.platform for _, run in runs if run.platform)),
        files=[str(path) for path, _ in runs],
    )
    problems = []
    for path, run in runs:
        if not run.complete:
            problems.append(f"{path} is incomplete: its run stopped after {counted(len(run.results), 'result')}")
        problems += run.problems
    merged.problems = list(dict.fromkeys([*problems, *_shard_problems(runs), *repeats(merged)]))
    return merged


def repeats(run: Run) -> Iterator[str]:
    counts = Counter(map(key_of, run.results))
    # An invalid case has no targets to select by, so runs of different backends all report it.
    names = list(dict.fromkeys(name_of(r) for r in run.results if counts[key_of(r)] > 1 and not r.invalid))
    if names:
        yield f"{counted(len(names), 'result')} repeated: {_some(names, len(names))}"


def _shard_problems(runs: Sequence[tuple[Path, Run]]) -> Iterator[str]:
    """Shards belong together if they split the same selection into the same number of parts."""
    splits: dict[tuple[Scope, int], dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for path, run in runs:
        for scope in run.scopes:
            if scope.shard:
                splits[dataclasses.replace(scope, shard=None), scope.shard[1]][scope.shard[0]].append(str(path))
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
