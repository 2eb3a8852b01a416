"""What a run was asked to cover, so that a result that was not selected is not taken for one that went missing."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

from harness.case.discover import locate
from harness.execute.keywords import compile_keywords
from harness.execute.runner import Selection
from harness.judge.result import Result
from harness.report.run import Run, Scope, key_of


def ids_under(path: Path, root: Path | None = None) -> str:
    """A case file's id, or how the ids in a folder begin."""
    if not os.path.isdir(path):
        return locate(path, root).id
    return locate(path / "x.yaml", root or path).id.removesuffix("x")


def scope_of(paths: Iterable[str], keywords: str, selection: Selection) -> Scope:
    labels = sorted(target.label for target in selection.on.values())
    return Scope(tuple(sorted(set(paths))), keywords, tuple(sorted(selection.backends)), tuple(labels), selection.shard)


def selects(run: Run) -> Callable[[Result], bool]:
    """A test of whether the run should have a result for the same case and target as some other run's."""
    tests, left_out = list(map(_test, run.scopes)), set(run.left_out)
    return lambda result: key_of(result) not in left_out and any(test(result) for test in tests)


def _test(scope: Scope) -> Callable[[Result], bool]:
    matches, shard = compile_keywords(scope.keywords), Selection(shard=scope.shard)
    ids, folders = set(scope.paths), tuple(path for path in scope.paths if not path or path.endswith("/"))
    return lambda result: (
        (result.case in ids or result.case.startswith(folders))
        and shard.holds(result.case)
        and (not scope.backends or bool(set(scope.backends) & set(result.backends)))
        and (not scope.on or result.target in scope.on)
        and matches([result.case, PurePosixPath(result.path).name, result.target])
    )
