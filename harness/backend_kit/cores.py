"""How many threads a library starts on this machine when it is not told."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

THREADS = range(1, 1025)
"""The type of a `threads` option."""


def cores() -> int:
    """The physical cores that this process may use. Where Linux does not say which those are, its processors."""
    if not hasattr(os, "sched_getaffinity"):
        return os.cpu_count() or 1
    usable, topology = os.sched_getaffinity(0), "/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list"
    with contextlib.suppress(OSError):
        return len({Path(topology.format(number)).read_text() for number in usable})
    return len(usable)


def with_threads(count: int) -> dict[str, Any]:
    """For `Backend.as_shipped`. One thread needs no option."""
    return {"threads": min(count, THREADS[-1])} if count > 1 else {}


def on_every_core(_: Mapping[str, Any]) -> dict[str, Any]:
    return with_threads(cores())


def on_torch_threads(_: Mapping[str, Any]) -> dict[str, Any]:
    """torch heeds these variables, MKL's first."""
    asked = (os.environ.get(name, "") for name in ("MKL_NUM_THREADS", "OMP_NUM_THREADS"))
    return with_threads(next((int(text) for text in asked if text.isdecimal() and int(text)), cores()))
