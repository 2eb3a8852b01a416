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
_IF_EMPTY = {"failing since": "nothing is still failing after", "flipping": "nothing flips in"}


@dataclass(frozen=True)
class Told:
    nights: list[dict[str, str]]
    """Rows, by column. The first is the night, the last its releases, and those between are counts."""
    caveats: list[str]
    """The problems of earlier nights."""
    lists: dict[str, list[tuple[Result, str]]]
    """By title. Each result has what there is to say of it."""

    def if_empty(self, title: str) -> str:
        return f"{_IF_EMPTY[title]} {counted(len(self.nights), 'night')}"


def tell(history: History) -> Told:
    names = _names(history)
    nights = list(zip(names, (night.run for night in history.nights), history.releases, strict=True))
    rows = [{"night": name, **_counts(run.results), "releases changed": _moves(moves)} for name, run, moves in nights]
    if all(row["not judged"] == "0" for row in rows):
        rows = [{column: cell for column, cell in row.items() if column != "not judged"} for row in rows]
    caveats = [f"{name}: {problem}" for name, run, _ in nights[:-1] for problem in run.problems]
    failing = [(track.latest, _since(track, streak, names)) for track, streak in history.failing]
    flipping = [(track.latest, _flips(track)) for track in history.flipping]
    return Told(rows, caveats, {"failing since": failing, "flipping": flipping})


def _counts(results: list[Result]) -> dict[str, str]:
    """An error, such as a failed install, fails its night and says nothing of the backend."""
    errors, failing = sum(result.outcome == "error" for result in results), sum(result.fails for result in results)
    return {"results": f"{len(results):,}", "failing": f"{failing - errors:,}", "not judged": f"{errors:,}"}


def terminal_lines(told: Told) -> list[str]:
    rows = [list(told.nights[0]), *(list(night.values()) for night in told.nights)]
    counts = terminal.table([row[:-1] for row in rows]).split("\n")
    lines = [f"{line}  {row[-1]}".rstrip() for line, row in zip(counts, rows, strict=True)] + told.caveats
    for title, entries in told.lists.items():
        lines += ["", f"{title} ({len(entries):,}):" if entries else told.if_empty(title)]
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
    errors, length = [track.outcomes[night] for night in streak.failed].count("error"), len(streak.failed)
    since = "not judged since" if errors == length else "since"
    nights = counted(length, "night") + (f", {errors:,} not judged" if 0 < errors < length else "")
    parts = [f"{since} {names[first]}{' or earlier' * (good is None)} ({nights})"]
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
