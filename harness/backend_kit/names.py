"""Names in options. A library passes over one that it does not know, and the case then tests something else."""

from __future__ import annotations

import difflib
import functools
import glob
import mmap
import os
from collections.abc import Collection, Iterable
from typing import Any, Callable

from harness.backend_kit.exceptions import CannotJudge


def refuse_unknown(
    option: str, names: Iterable[str], known: Collection[str], exists: Callable[[str], bool] = lambda _: False
) -> None:
    """`exists` is asked of a name that is not among the `known`."""
    for name in names:
        if name not in known and not exists(name):
            by_lower = {each.lower(): each for each in known}
            nearest = difflib.get_close_matches(name.lower(), by_lower, n=1)
            hint = "; write each name as an item of the list" if "," in name else ""
            hint = hint or (f"; did you mean {by_lower[nearest[0]]!r}?" if nearest else "")
            raise CannotJudge(f"{option}: this release has nothing named {name!r}{hint}")


def in_binary(module: Any, pattern: str, end: bytes = b"\0") -> Callable[[str], bool]:
    """For a library that cannot list its names: whether its compiled code, beside `module`, holds the text."""

    @functools.lru_cache(None)
    def holds(name: str) -> bool:
        for path in glob.glob(os.path.join(glob.escape(os.path.dirname(module.__file__)), pattern)):
            with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                if name and content.find(name.encode() + end) >= 0:
                    return True
        return False

    return holds
