"""What one job costs, measured inside its process. The host sets that beside another job's, and reports only ratios."""

from __future__ import annotations

import builtins
import contextlib
import ctypes
import os
import resource
import sys
import time
from collections.abc import Iterator
from typing import Any, Callable

from harness.backend_kit.cores import cores
from harness.wire.events import Measured

_BATCH_SECONDS = 0.001
"""Calls that are shorter are timed together, since reading the clock takes some microseconds."""
_BATCHES, _LEAST_SECONDS, _MOST_SECONDS = 3, 0.004, 1.0
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def _number_in(path: str, place: int) -> int:
    """0 where the system has no such file."""
    with contextlib.suppress(OSError), open(path, "rb", 0) as file:
        return int(file.read().split()[place])
    return 0


def _peak_bytes() -> int:
    """Less the files that are mapped, such as libraries: how much of those is resident depends on the page cache."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return peak - _number_in("/proc/self/statm", 2) * resource.getpagesize()


def _keep_freed_memory() -> None:
    """Whether glibc hands a freed tensor's pages back depends on its neighbours, and can triple a time."""
    with contextlib.suppress(AttributeError):  # another C library
        ctypes.CDLL(None).mallopt(_M_TRIM_THRESHOLD, 2**30)
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**25)


class Meter:
    def __init__(self) -> None:
        # Forks of one parent would all have its layout of the heap, and so share its luck with the caches.
        self._padding = bytearray(int.from_bytes(os.urandom(2), "little"))
        self._cores, self._start = cores(), _peak_bytes()
        self._importing = self._load = 0.0

    def _timed(self, work: Callable[[], Any], times: int = 1) -> tuple[float, Any]:
        """The time that passed, less what this thread waited for a processor that another program had."""
        waited, used, started = _number_in("/proc/thread-self/schedstat", 1), time.process_time(), time.perf_counter()
        for _ in range(times):
            result = work()
        passed, used = time.perf_counter() - started, time.process_time() - used
        waited = _number_in("/proc/thread-self/schedstat", 1) - waited
        return min(passed, max(passed - waited / 1e9, used / self._cores)), result  # other threads may have gone on

    @contextlib.contextmanager
    def _counting_imports(self) -> Iterator[None]:
        usual = builtins.__import__

        def timed(*given: Any, **named: Any) -> Any:
            if given[0] in sys.modules:
                return usual(*given, **named)
            builtins.__import__ = usual
            try:
                seconds, module = self._timed(lambda: usual(*given, **named))
            finally:
                builtins.__import__ = timed
            self._importing += seconds
            return module

        builtins.__import__ = timed
        try:
            yield
        finally:
            builtins.__import__ = usual

    def loading(self, work: Callable[[], Any]) -> Any:
        """Imports are left out. Their time depends on whether the installer compiled the modules."""
        self._importing = 0
        with self._counting_imports():
            seconds, result = self._timed(work)
        self._load += max(seconds - self._importing, 0)
        return result

    def without_calls(self) -> Measured:
        return Measured(None, self._load, _peak_bytes() - self._start)

    def of_calls(self, make_all: Callable[[], None]) -> Measured:
        """A compiler does its work in the first call, so what that takes beyond a later one counts as loading."""
        self.loading(make_all)
        best = spent = self._timed(make_all)[0]
        memory = _peak_bytes() - self._start  # now, since the number of later calls depends on their speed
        _keep_freed_memory()
        batches = 1
        while spent < (_MOST_SECONDS if batches < _BATCHES else _LEAST_SECONDS):
            times = min(int(_BATCH_SECONDS / max(best, 1e-9)) + 1, 1000)
            seconds = self._timed(make_all, times)[0]
            best, spent, batches = min(best, seconds / times), spent + max(seconds, _BATCH_SECONDS), batches + 1
        return Measured(best, max(self._load - best, 0), memory)
