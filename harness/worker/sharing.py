"""A process that takes one job after another, for as long as none leaves a trace that it can see."""

from __future__ import annotations

import _thread
import contextlib
import ctypes
import os
import resource
import sys

_MOST_JOBS = 500
_MOST_GROWTH = 256 << (20 if sys.platform == "darwin" else 10)  # 256 MB, in the unit of ru_maxrss
_M_PERTURB = -6


class Tenancy:
    """Make it after the imports, and before the first job."""

    def __init__(self) -> None:
        with contextlib.suppress(AttributeError):
            # glibc then overwrites memory as it is freed and given out. Otherwise an output that a backend forgets to
            # write could hold the right answer, left there by an earlier job.
            ctypes.CDLL(None).mallopt(_M_PERTURB, 0xA5)
        self._jobs, self._state, self._peak = 0, _state(), _peak()

    def can_go_on(self) -> bool:
        """Ask after each job."""
        self._jobs += 1
        is_worn = self._jobs >= _MOST_JOBS or _peak() > self._peak + _MOST_GROWTH
        return not is_worn and _state() == self._state


def _state(one: float = 1.0, least: float = 5e-324) -> object:
    """The sums show the processor's rounding, and whether it flushes subnormals. As constants they would be folded."""
    environ = {**vars(os.environ)["_data"], b"TMPDIR": b""}  # reading `os.environ` decodes every variable
    return environ, _thread._count(), one / 10, one / 3, least * one > 0


def _peak() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
