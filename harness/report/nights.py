"""Result files sorted into nights: the files that together hold one pass over the cases."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from harness.errors import UsageError
from harness.report.merge import merge_runs
from harness.report.read import read_run
from harness.report.run import Run, key_of

# A date would not do: shards start on both sides of midnight.
_LONGEST_NIGHT = datetime.timedelta(hours=12)


@dataclass(frozen=True)
class Night:
    """Or, until they are merged, the part of one that a single file holds."""

    started: datetime.datetime
    run: Run

    @cached_property
    def covers(self) -> set[object]:
        """Runs of different backends all report an invalid case, so that tells nothing."""
        return {key_of(r) for r in self.run.results if not r.invalid} | {s for s in self.run.scopes if s.shard}

    def reruns(self, other: "Night") -> bool:
        """A copy, or another platform's run, must not replace it. Those stay in its night, as repeated results."""
        is_later = self.started > other.started and self.run.platform == other.run.platform
        return is_later and not self.covers.isdisjoint(other.covers)


def read_nights(paths: Sequence[Path]) -> list[Night]:
    """Oldest first."""
    files = sorted(map(_read, paths), key=lambda file: (file.started, file.run.files))
    return [
        Night(own[0].started, merge_runs([file.run for file in own]))
        for close in _split_by_time(files)
        for own in _split_at_reruns(close)
    ]


def _read(path: Path) -> Night:
    run = read_run(path)
    try:
        started = datetime.datetime.fromisoformat(run.started)
        return Night(started.replace(tzinfo=started.tzinfo or datetime.UTC).astimezone(datetime.UTC), run)
    except (ValueError, OverflowError):
        fault = f"its `started` is {run.started!r}, which is no ISO 8601 time" if run.started else "it has no `started`"
        raise UsageError(f"{path} has no place in a history: {fault}") from None


def _split_by_time(files: list[Night]) -> Iterator[list[Night]]:
    """At the longest pauses, so that one night's shard never stands in for the one that another night lacks."""
    waiting = [files]
    while waiting:
        part = waiting.pop()
        if part[-1].started - part[0].started < _LONGEST_NIGHT:
            yield part
        else:
            _, cut = max((part[index].started - part[index - 1].started, index) for index in range(1, len(part)))
            waiting += [part[cut:], part[:cut]]


def _split_at_reruns(files: list[Night]) -> list[list[Night]]:
    nights: list[list[Night]] = [[]]
    for file in files:
        if any(map(file.reruns, nights[-1])):
            nights.append([])
        nights[-1].append(file)
    return nights
