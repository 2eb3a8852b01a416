"""One name for each system and processor. This module must work without numpy, on Python 3.8."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import sys
from collections.abc import Sequence

SYSTEMS, PROCESSORS = ("linux", "macos"), ("x86_64", "aarch64")
ALIASES = {"darwin": "macos", "arm64": "aarch64", "amd64": "x86_64", "x86-64": "x86_64"}


def here() -> str:
    """As in `linux-x86_64` or `macos-aarch64`."""
    return "-".join(ALIASES.get(word, word) for word in (sys.platform, os.uname().machine))


@functools.lru_cache(None)
def processor() -> str:
    """As in `AMD EPYC (family 25, model 1)`. Virtual machines give one name to several generations."""
    with contextlib.suppress(OSError, KeyError), open("/proc/cpuinfo") as file:
        facts = dict(re.findall(r"(?m)^(\w[\w ]*?)\s*: (.+)$", file.read()))
        return f"{' '.join(facts['model name'].split())} (family {facts['cpu family']}, model {facts['model']})"
    return here()


def holds_on(named: Sequence[str], platform: str) -> bool:
    """If any system is named, it must be one of those, and the same for processors."""
    words = set(platform.split("-"))
    return all(words & set(named) & set(group) or not set(named) & set(group) for group in (SYSTEMS, PROCESSORS))
