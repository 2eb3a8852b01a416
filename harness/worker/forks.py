"""The processes of jobs. One of a job's own exits after it; a shared one waits for the next job of its group.

The former are forked ahead, while another job runs, and several at a time. After a fork, every page that the parent
writes is a fault and a copy, and this way it pays for those once a batch.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import contextlib
import os
import signal
import traceback
from typing import IO, Any, Callable, NamedTuple, NoReturn

from harness import processes
from harness.wire.frames import read_frame, write_frame
from harness.worker import huge_pages

LAST, MORE = b".", b","
_LARGEST_BATCH = 16
_MOST_GROUPS = 4
_LONG_RUN = 32
"""Forks, after which it pays to make them cheaper."""


class Fork(NamedTuple):
    """A process, and the parent's ends of its pipes."""

    pid: int
    request: int
    events: int
    output: int
    over: int
    """When a job is over, its process writes here whether that was the `LAST` or it can take `MORE`."""


class Forks:
    def __init__(self, work: Callable[[Any, list[bytes], IO[bytes]], bool], private: list[int]) -> None:
        """No job may hold the `private` descriptors.

        `work` takes a request, its blobs and the stream for events. It returns whether its process can take another.
        """
        self._work, self._private = work, private
        self._all: set[Fork] = set()
        self._unused: list[Fork] = []
        self._shared: dict[str, Fork] = {}
        """By group, the least lately used first."""
        self._made, self._is_collapsed = 0, False

    @property
    def waiting(self) -> set[int]:
        return {fork.pid for fork in (*self._unused, *self._shared.values())}

    def start(self, request: Any, blobs: list[bytes], group: str | None = None) -> Fork:
        """The caller either calls `keep`, or ends the process and calls `forget`."""
        if self._made >= _LONG_RUN and not self._is_collapsed:  # not while a job runs, whose limits would go unwatched
            huge_pages.collapse()
            self._is_collapsed = True
        fork = self._shared.pop(group, None) if group else None
        while fork is None or processes.has_exited(fork.pid):  # it was killed as it waited
            if fork:
                self._discard(fork)
            fork = self._unused.pop(0) if self._unused else self._fork()
        with contextlib.suppress(BrokenPipeError), open(fork.request, "wb", closefd=False) as pipe:
            write_frame(pipe, request, blobs)  # if that fails, its exit tells why
        return fork

    def fork_ahead(self, is_needed: Callable[[], object]) -> None:
        """If none is left, make some, until the parent `is_needed` for something else."""
        for _ in range(0 if self._unused else min(self._made // 8, _LARGEST_BATCH)):  # so a short run wastes few
            self._unused.append(self._fork())
            if is_needed():
                return

    def keep(self, fork: Fork, group: str) -> None:
        self._shared[group] = fork
        if len(self._shared) > _MOST_GROUPS:
            self._discard(self._shared.pop(next(iter(self._shared))))

    def forget(self, fork: Fork) -> None:
        self._all.remove(fork)
        for end in fork[1:]:
            os.close(end)

    def close(self) -> None:
        for fork in (*self._unused, *self._shared.values()):
            self._discard(fork)

    def _discard(self, fork: Fork) -> None:
        processes.end(fork.pid)
        self.forget(fork)

    def _fork(self) -> Fork:
        self._made += 1
        (request_end, request), *answers = (os.pipe() for _ in range(4))
        ours, theirs = [request, *(ends[0] for ends in answers)], [request_end, *(ends[1] for ends in answers)]
        inherited = [*ours, *(end for fork in self._all for end in fork[1:]), *self._private]
        pid = os.fork()
        if pid == 0:
            self._live(inherited, *theirs)
        for end in theirs:
            os.close(end)
        self._all.add(fork := Fork(pid, *ours))
        return fork

    def _live(self, inherited: list[int], request: int, events: int, output: int, over: int) -> NoReturn:
        try:
            os.setsid()
            processes.die_with_parent()
            signal.set_wakeup_fd(-1)
            for number in (_signal.SIGCHLD, _signal.SIGTERM):
                _signal.signal(number, _signal.SIG_DFL)  # the enums of `signal.signal` cost dozens of page faults
            os.dup2(output, 1)
            os.dup2(output, 2)
            for descriptor in (output, *inherited):
                os.close(descriptor)
            requests, stream, pid = open(request, "rb"), open(events, "wb"), os.getpid()  # noqa: SIM115
            while self._work(*read_frame(requests), stream) and os.getpid() == pid:
                os.write(over, MORE)
            if os.getpid() == pid:  # or it is a fork that the job made
                os.write(over, LAST)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)
