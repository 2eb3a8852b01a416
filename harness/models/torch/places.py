"""Naming the user's own lines, as `net.py:10`. A reduced model has one in a comment beside each statement."""

import difflib
import itertools
import re

from harness.case.types import Case
from harness.models import sources

_COMMENT = re.compile(r"  # ([^#\n]+\.(?:py|ya?ml)):(\d+)$", re.MULTILINE)


def commented(line: str, place: str | None) -> str:
    return f"{line}  # {place}" if place else line


def named_in(text: str) -> list[str]:
    found = {(file, int(line)) for file, line in _COMMENT.findall(text)}
    return [f"{file}:{line}" for file, line in sorted(found)]


def nodes_in(text: str) -> list[str]:
    """Of a reduced model: its operators, and the user's line after the last that comes from it."""
    found = re.findall(r"(?m)= torch\.ops\.\w+\.(\w+).*?(?:  # (.*))?$", text)
    is_last = [place != later for (_, place), (_, later) in itertools.pairwise([*found, ("", "")])]
    return [name + f" ({place})" * bool(place and last) for (name, place), last in zip(found, is_last, strict=True)]


class Places:
    """A model's source may be a block of a case file, or be lifted out of a script. So it is matched by its text."""

    def __init__(self, case: Case) -> None:
        model, self._names = case.model, dict[int, str]()
        lines = (model.text or "").split("\n")
        files = (file for file in (model.home, model.source_file, case.path) if file and file.is_file())
        if origin := next((file for file in files if file.suffix in (".py", ".yaml", ".yml")), None):
            ours, theirs = ([line.strip() for line in each] for each in (lines, sources.read(origin).split("\n")))
            matcher = difflib.SequenceMatcher(None, ours, theirs, autojunk=False)
            for start, there, size in matcher.get_matching_blocks():
                self._names |= {start + each: f"{origin.name}:{there + each}" for each in range(1, size + 1)}
        # A model that was reduced before still names the lines that it came from.
        self._names |= {number: name for number, line in enumerate(lines, 1) for name in named_in(line)}

    def of(self, file: str, line: int) -> str | None:
        """`file` is "" for the model's main source."""
        return f"{file}:{line}" if file else self._names.get(line)
