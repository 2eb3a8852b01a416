"""The processes of jobs. One of a job's own exits after it; a shared one waits for the next job of its group.

The former are forked several at a time. After a fork, every page that the parent writes is a fault and a copy, and this
way it pays for those once a batch.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import contextlib
import os
import signal
import traceback
from dataclasses import dataclass
from typing import IO, Any, Callable, NoReturn

from harness import processes
from harness.wire.frames import read_frame, write_frame

_LARGEST_BATCH = 16
_MOST_GROUPS = 4


@dataclass(frozen=True)
class Fork:
    """A process, and the parent's ends of its pipes."""

    pid: int
    request: int
    events: int
    output: int
    ready: int | None = None
    """A shared process writes a byte here when its job is over and it can take another."""

    @property
    def ends(self) -> list[int]:
        return [self.request, self.events, self.output, *([] if self.ready is None else [self.ready])]


class Forks:
    def __init__(self, work: Callable[[Any, list[bytes], IO[bytes], bool], bool], private: list[int]) -> None:
        """No job may hold the `private` descriptors.

        `work` takes a request, its blobs, the stream for events and whether the process is shared. It returns whether
        the process can take another job.
        """
        self._work, self._private = work, private
        self._waiting: list[Fork] = []
        self._shared: dict[str, Fork] = {}
        """By group, the least lately used first."""
        self._started = 0

    @property
    def waiting(self) -> set[int]:
        return {fork.pid for fork in (*self._waiting, *self._shared.values())}

    def start(self, request: Any, blobs: list[bytes], group: str | None = None) -> Fork:
        """The caller either calls `keep`, or ends the process and closes its `ends`."""
        fork = self._unused() if group is None else self._of(group)
        with contextlib.suppress(BrokenPipeError), open(
            fork.request, "wb", closefd=False
        ) as pipe:  # its exit tells why
            write_frame(pipe, request, blobs)
        return fork

    def keep(self, fork: Fork, group: str) -> None:
        self._shared[group] = fork
        if len(self._shared) > _MOST_GROUPS:
            _discard(self._shared.pop(next(iter(self._shared))))

    def close(self) -> None:
        while self._waiting:
            _discard(self._waiting.pop())
        while self._shared:
            _discard(self._shared.popitem()[1])

    def _unused(self) -> Fork:
        while self._waiting and processes.has_exited(self._waiting[0].pid):  # it was killed as it waited
            _discard(self._waiting.pop(0))
        if not self._waiting:
            for _ in range(min(1 + self._started // 4, _LARGEST_BATCH)):  # so a short run wastes few
                self._waiting.append(self._fork(is_shared=False))
        self._started += 1
        return self._waiting.pop(0)

    def _of(self, group: str) -> Fork:
        if fork := self._shared.pop(group, None):
            if not processes.has_exited(fork.pid):
                return fork
            _discard(fork)
        return self._fork(is_shared=True)

    def _fork(self, is_shared: bool) -> Fork:
        (request_end, request), *answers = (os.pipe() for _ in range(3 + is_shared))
        ours, theirs = [request, *(ends[0] for ends in answers)], [request_end, *(ends[1] for ends in answers)]
        others = [end for fork in (*self._waiting, *self._shared.values()) for end in fork.ends]
        pid = os.fork()
        if pid == 0:
            self._live([*ours, *others, *self._private], *theirs)
        for end in theirs:
            os.close(end)
        return Fork(pid, *ours)

    def _live(self, inherited: list[int], request: int, events: int, output: int, ready: int | None = None) -> NoReturn:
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
            requests, stream = open(request, "rb"), open(events, "wb")  # noqa: SIM115
            while self._work(*read_frame(requests), stream, ready is not None) and ready is not None:
                os.write(ready, b".")
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)


def _discard(fork: Fork) -> None:
    processes.end(fork.pid)
    for end in fork.ends:
        os.close(end)
