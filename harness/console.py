"""Where a command's words go. By default, nowhere."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass


def _ignore(*_: object) -> None:
    pass


@dataclass(frozen=True)
class Console:
    say: Callable[..., None] = _ignore
    """A part of the result. A second argument is the outcome whose colour its first word takes."""
    note: Callable[[str], None] = _ignore
    """A remark beside the result, such as an install."""
    status: Callable[[str], None] = _ignore
    """Progress, which the next line replaces."""

    def say_under(self, heading: str, outcome: str, details: str) -> None:
        self.say(heading, outcome)
        self.say(textwrap.indent(details, "    "))
