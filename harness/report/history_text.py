"""A history in words, worked out once so that every format says the same."""

from dataclasses import dataclass
from itertools import groupby

from harness.judge.result import Result
from harness.report import terminal
from harness.report.baseline import Moves
from harness.report.history import History, Streak, Track
from harness.report.run import name_of
from harness.text import counted

_STRETCHES_SHOWN = 8
COLUMNS = ("night", "results", "failing", "releases changed")


@dataclass(frozen=True)
class Told:
    nights: list[tuple[str, str, str, str]]
    """As in `COLUMNS`."""
    caveats: list[str]
    """The problems of earlier nights."""
    failing: list[tuple[Result, str]]
    flipping: list[tuple[Result, str]]

    @property
    def lists(self) -> dict[str, list[tuple[Result, str]]]:
        return {"failing since": self.failing, "flipping": self.flipping}


def tell(history: History) -> Told:
    names = _names(history)
    nights = list(zip(names, (night.run for night in history.nights), history.releases, strict=True))
    return Told(
        [
            (name, f"{len(run.results):,}", f"{sum(result.fails for result in run.results):,}", _moves(moves))
            for name, run, moves in nights
        ],
        [f"{name}: {problem}" for name, run, _ in nights[:-1] for problem in run.problems],
        [(track.latest, _since(track, streak, names)) for track, streak in history.failing],
        [(track.latest, _flips(track)) for track in history.flipping],
    )


def terminal_lines(told: Told) -> list[str]:
    rows = [COLUMNS, *told.nights]
    counts = terminal.table([row[:-1] for row in rows]).split("\n")
    lines = [f"{line}  {row[-1]}".rstrip() for line, row in zip(counts, rows, strict=True)] + told.caveats
    for title, entries in told.lists.items():
        lines += ["", f"{title} ({len(entries):,})" + ":" * bool(entries)]
        groups: dict[str, list[Result]] = {}
        for result, text in entries:
            groups.setdefault(text, []).append(result)
        for text, results in groups.items():
            lines += [f"    {text}", *(f"        {name_of(result)}" for result in results)]
    return lines


def _names(history: History) -> list[str]:
    """Dates, with as much of the time as it takes to tell them apart."""
    for pattern in ("%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%d %H:%M:%S"):
        names = [night.started.strftime(pattern) for night in history.nights]
        if len(set(names)) == len(names):
            break
    return names


def _moves(moves: Moves) -> str:
    return ", ".join(f"{package} {before} -> {after}" for package, (before, after) in moves.items())


def _since(track: Track, streak: Streak, names: list[str]) -> str:
    first, last, good = streak.failed[0], streak.failed[-1], streak.last_good
    parts = [f"since {names[first]}{' or earlier' * (good is None)} ({counted(len(streak.failed), 'night')})"]
    if good is not None:
        parts.append(f"{track.outcomes[good]} on {names[good]}")
    elif first:
        parts.append("not judged before that")
    if streak.releases is not None:
        parts.append(_moves(streak.releases) or "none of its releases changed")
    if last < len(names) - 1:
        parts.append(f"not run after {names[last]}")
    return "; ".join(parts)


def _flips(track: Track) -> str:
    parts = []
    if track.flips:
        parts.append(f"{counted(len(track.flips), 'flip')}, {track.flips_on_same_releases} on unchanged releases")
    if track.flaky_nights:
        parts.append(f"flaky on {counted(track.flaky_nights, 'night')}")
    stretches = [(outcome or "absent", len(list(own))) for outcome, own in groupby(track.outcomes)]
    words = [outcome if count == 1 else f"{outcome} x{count}" for outcome, count in stretches]
    shown = words if len(words) <= _STRETCHES_SHOWN else ["...", *words[-_STRETCHES_SHOWN:]]
    return f"{'; '.join(parts)}: {', '.join(shown)}"
