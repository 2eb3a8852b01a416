"""Errors that reach the user as a message, never as a traceback."""

import contextlib
import difflib
import signal
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Protocol


class HarnessError(Exception):
    """The harness could not do what was asked."""


class UsageError(HarnessError):
    """The command or one of its input files is invalid."""


class CaseError(UsageError):
    """A case file is invalid."""

    def __init__(self, path: Path, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}")
        self.path, self.line, self.cause = path, line, cause


class Terminated(KeyboardInterrupt):
    """SIGTERM or SIGHUP, which is its argument. Ctrl-C may end one step of a command; this ends all of it."""


def exit_status_of(stop: KeyboardInterrupt) -> int:
    return 128 + int(stop.args[0] if isinstance(stop, Terminated) else signal.SIGINT)


@contextlib.contextmanager
def saying_how_to_go_on(keep: Callable[[], str], say: Callable[[str], None]) -> Iterator[None]:
    """When the work is stopped, `keep` saves what it has, and returns the advice. The exception carries that too."""
    try:
        yield
    except KeyboardInterrupt as stop:
        stop.add_note(advice := keep())
        with contextlib.suppress(OSError):  # after a hang-up there is no terminal
            say(advice)
        raise


class _Placed(Protocol):
    line: int


class Invalid(Exception):
    """Something wrong at a line of whichever text is being read. The reader's caller knows the file."""

    def __init__(self, where: _Placed | int, cause: str) -> None:
        super().__init__(cause)
        self.line = where if isinstance(where, int) else where.line


def unknown(what: str, word: str, choices: Iterable[str]) -> str:
    """Say that `word` is not one of `choices`, with the nearest right spelling."""
    choices = list(choices)
    nearest = difflib.get_close_matches(word.lower(), choices, n=1, cutoff=0.55)
    if nearest:
        return f"unknown {what} {word!r}; did you mean {nearest[0]!r}?"
    return f"unknown {what} {word!r}; expected one of: {', '.join(choices) or '(none)'}"
