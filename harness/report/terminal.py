"""What a person at a terminal, or reading a CI log, sees."""

import os
import shutil
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterable, Sequence

from harness.judge.result import OUTCOMES, Result
from harness.report.run import backend_of, ran_on_gpu
from harness.text import counted, printable

_COLOURS = {"passed": 32, "known": 33, "built": 36, "skipped": 2, "unsupported": 2}
_QUIET_SECONDS = 10
_lock = threading.Lock()
_status_shown = False
_last_line = time.monotonic()


def say(text: str = "", outcome: str | None = None, error: bool = False) -> None:
    """Print text that may come from a case or a backend. With `outcome`, its first word takes that colour."""
    global _status_shown, _last_line
    stream, text = sys.stderr if error else sys.stdout, printable(text)
    if outcome and stream.isatty() and not os.environ.get("NO_COLOR"):
        word, space, rest = text.partition(" ")
        text = f"\x1b[{_COLOURS.get(outcome, 31)}m{word}\x1b[0m{space}{rest}"
    with _lock:
        if _status_shown:
            sys.stderr.write("\r\x1b[K")
            sys.stderr.flush()
        _status_shown, _last_line = False, time.monotonic()
        print(text, file=stream, flush=True)


def note(text: str) -> None:
    say(text, error=True)


def status(text: str) -> None:
    """Progress: one line that rewrites itself, or in a log, a line whenever it has been quiet for a while."""
    global _status_shown
    if sys.stderr.isatty():
        with _lock:
            sys.stderr.write("\r\x1b[K" + printable(text).replace("\n", " ")[: shutil.get_terminal_size().columns - 1])
            sys.stderr.flush()
            _status_shown = True
    elif time.monotonic() - _last_line > _QUIET_SECONDS:
        note(text)


def table(rows: Sequence[Sequence[object]], left: int = 1) -> str:
    """The first `left` columns are aligned left, and the rest right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    aligned = [[c.ljust(widths[i]) if i < left else c.rjust(widths[i]) for i, c in enumerate(row)] for row in cells]
    return "\n".join("  ".join(row).rstrip() for row in aligned)


def outcome_rows(results: Sequence[Result], order: Iterable[str], zero: str) -> list[list[str]]:
    """A heading, and for each backend how often it had each outcome."""
    counts = Counter((backend_of(result), result.outcome) for result in results)
    outcomes = [outcome for outcome in order if any(seen == outcome for _, seen in counts)]
    backends = sorted({backend for backend, _ in counts})
    rows = [[name, *(f"{n:,}" if (n := counts[name, each]) else zero for each in outcomes)] for name in backends]
    return [["backend", *outcomes], *rows]


def tally(results: Sequence[Result]) -> str:
    counts = Counter(result.outcome for result in results)
    return ", ".join(f"{counts[outcome]} {outcome}" for outcome in OUTCOMES if counts[outcome]) or "no results"


def closing_lines(results: Sequence[Result]) -> list[str]:
    lines = [table(outcome_rows(results, reversed(OUTCOMES), "."))] if results else []
    reasons = Counter((result.outcome, result.note) for result in results if result.outcome in ("skipped", "built"))
    lines += [f"{count} {outcome}: {reason}" for (outcome, reason), count in reasons.items()]
    if left := sum(not each for result in results if result.outcome != "skipped" for each in result.costs.values()):
        lines.append(f"{counted(left, 'cost')} left unmeasured; `repro run --costs` measures them")
    if on_gpu := sum(map(ran_on_gpu, results)):
        lines.append(f"{on_gpu} of {len(results)} ran on a GPU")
    return lines
