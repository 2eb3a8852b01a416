"""What a run was asked to cover, so that a result that was not selected is not taken for one that went missing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from harness.case.keywords import compile_keywords
from harness.case.selection import Selection
from harness.judge.result import Result


@dataclass(frozen=True)
class Scope:
    """What a command selected. The defaults select everything."""

    paths: tuple[str, ...] = ("",)
    """Case ids, and beginnings of ids, which are empty or end in a slash."""
    keywords: str = ""
    backends: tuple[str, ...] = ()
    on: tuple[str, ...] = ()
    """Target labels."""
    shard: tuple[int, int] | None = None


def scope_of(paths: Iterable[str], keywords: str, selection: Selection) -> Scope:
    labels = sorted(target.label for target in selection.on.values())
    return Scope(tuple(sorted(set(paths))), keywords, tuple(sorted(selection.backends)), tuple(labels), selection.shard)


def selects(scope: Scope) -> Callable[[Result], bool]:
    """A test of whether a run should have a result for the same case and target as some other run's."""
    matches = compile_keywords(scope.keywords)
    ids, folders = set(scope.paths), tuple(path for path in scope.paths if not path or path.endswith("/"))
    return lambda result: (
        (result.case in ids or result.case.startswith(folders))
        and Selection(shard=scope.shard).holds(result.case)
        and (not scope.backends or bool(set(scope.backends) & set(result.backends)))
        and (not scope.on or result.target in scope.on)
        and matches([result.case, PurePosixPath(result.path).name, result.target])
    )
