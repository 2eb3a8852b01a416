"""From a good and a bad commit to the one where the colour changes."""

from collections.abc import Callable
from dataclasses import dataclass

from harness.errors import HarnessError
from harness.releases.commits.repository import Repository
from harness.releases.search import edge


@dataclass(frozen=True)
class Change:
    is_fix: bool
    commits: list[str]
    """Oldest first. There are several where commits that could not be judged hide which it is."""


def find_change(repository: Repository, good: str, bad: str, colour: Callable[[str], str]) -> Change:
    """The ends must have been seen green and red. They may be on two branches, as releases often are."""
    fork = repository.fork(good, bad)
    assert fork
    if colour(fork) == "unknown":
        raise HarnessError(
            f"the two ends part at {repository.describe(fork)}, which cannot be judged; give ends on one branch"
        )
    is_fix = colour(fork) == "red"
    # `edge` follows red, so that is the name here for whichever colour came later.
    later = {"red": "green", "green": "red"} if is_fix else {}
    commits = _narrow(
        repository, fork, good if is_fix else bad, lambda commit: later.get(colour(commit), colour(commit))
    )
    return Change(is_fix, commits)


def _narrow(repository: Repository, old: str, new: str, colour: Callable[[str], str]) -> list[str]:
    """`old` is green, and an ancestor of the red `new`."""
    line = repository.line(old, new)
    first, before = edge(0, list(range(1, len(line))), lambda at: colour(line[at]))
    assert before is not None
    old, new = line[before], line[first]
    if before > first + 1:
        return repository.after(old, new)
    for merged in (parent for parent in repository.parents(new) if parent != old and colour(parent) != "green"):
        fork = repository.fork(old, merged)
        if colour(merged) == "unknown" or (fork and colour(fork) == "unknown"):
            return repository.after(old, new)
        if fork and colour(fork) == "green":  # otherwise the branch was red all along, and the merge brought that in
            return _narrow(repository, fork, merged, colour)
    return [new]
