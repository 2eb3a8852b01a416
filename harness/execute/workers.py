"""The host's side of the process boundary."""

import contextlib
import json
import os
import signal
import subprocess
import threading
from dataclasses import dataclass
from typing import Any

from harness.catalog import Entry
from harness.errors import HarnessError
from harness.execute import spool
from harness.execute.starting import Interpreter, start
from harness.wire.events import Event, read_events
from harness.wire.frames import read_frame, write_frame
from harness.wire.requests import Request
from harness.wire.values import pack, unpack, value_dtype


@dataclass(frozen=True)
class Reply:
    events: list[Event]
    exit: str
    stopped: str | None
    """timeout or memory, if a limit ended the job."""
    log: str
    waited: float
    """Seconds, for a turn on a GPU."""
    disk_full: bool
    """The temporary folder had no room at some time during the job."""


class _Gone(HarnessError):
    """The parent died before it started the job."""


class _Parent:
    def __init__(self, interpreter: Interpreter, backend: Entry, device: str, kind: str) -> None:
        self.key = interpreter, backend, device, kind
        try:
            self.process = start(interpreter, backend.environ, device)
        except OSError as error:
            raise HarnessError(f"cannot start {interpreter.path}: {error.strerror}") from error
        with contextlib.suppress(OSError):  # the first job reports it
            self.process.requests.write(json.dumps([backend.launch, kind]).encode() + b"\n")
            self.process.requests.flush()

    def run(self, request: dict[str, Any], blobs: list[Any]) -> Reply:
        job = None
        try:
            write_frame(self.process.requests, request, blobs)
            spool.release()
            job = read_frame(self.process.replies)[0]["pid"]
            header, (events,) = read_frame(self.process.replies, spool.read_blob)
        except (EOFError, OSError, ValueError, MemoryError, OverflowError):
            if job is not None:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(job, signal.SIGKILL)
            raise (HarnessError if job else _Gone)(self._last_words()) from None
        return Reply(read_events(events, lambda data, blobs: unpack(data, blobs, value_dtype)), **header)

    def _last_words(self) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.popen.wait(1)
        stderr = self.process.stderr
        said = "" if stderr.closed else os.pread(stderr.fileno(), 1 << 20, 0).decode(errors="replace")
        interpreter, backend, *_ = self.key
        died = f"the {backend.name} worker in {interpreter.path} died (status {self.process.popen.returncode})"
        return f"{died}\n{said[-1500:]}".strip()


class Workers:
    """Warm parents, reused by whichever thread needs one next."""

    def __init__(self) -> None:
        self._idle: list[_Parent] = []
        self._busy: set[_Parent] = set()
        self._lock = threading.Lock()
        self._closed = False
        self._most_busy = 1
        self.idle_limit = 6
        """How many parents are kept for each job at once."""
        self.generation = 0
        """Part of the name of each group of jobs that share a process."""

    def run(self, backend: Entry, interpreter: Interpreter, device: str, job: Request, **limits: Any) -> Reply:
        blobs: list[Any] = []
        request = {"job": pack(job.as_data(), blobs), **limits}
        # A kind of model that needs more software gets parents of its own, so that the others do not wait for it.
        kind = job.model.kind if job.model.kind in backend.needs_for else ""
        while True:
            parent, reused = self._take((interpreter, backend, device, kind))
            try:
                reply = parent.run(request, blobs)
            except BaseException as error:
                with self._lock:
                    self._busy.discard(parent)
                parent.process.close()
                if isinstance(error, _Gone) and reused:  # it was killed between jobs
                    continue
                raise
            self._give_back(parent)
            return reply

    def prepare(self, backend: Entry, interpreter: Interpreter, device: str, count: int) -> None:
        for parent, _ in [self._take((interpreter, backend, device, "")) for _ in range(count)]:
            self._give_back(parent)

    def _take(self, key: tuple[Interpreter, Entry, str, str]) -> tuple[_Parent, bool]:
        with self._lock:
            if self._closed:
                raise HarnessError("the run was stopped")
            found = next((parent for parent in reversed(self._idle) if parent.key == key), None)
            if found:
                self._idle.remove(found)
            parent = found or _Parent(*key)
            self._busy.add(parent)
            self._most_busy = max(self._most_busy, len(self._busy))
        return parent, found is not None

    def _give_back(self, parent: _Parent) -> None:
        with self._lock:
            self._busy.discard(parent)
            self._idle.append(parent)
            spare = self._idle.pop(0) if self._closed or len(self._idle) > self.idle_limit * self._most_busy else None
        if spare:
            spare.process.close()

    def close_pinned(self) -> None:
        with self._lock:
            pinned = [parent for parent in self._idle if parent.key[0].pinned]
            self._idle = [parent for parent in self._idle if parent not in pinned]
        for parent in pinned:
            parent.process.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            parents, self._idle = [*self._idle, *self._busy], []
        for parent in parents:
            parent.process.hang_up()
        for parent in parents:
            parent.process.close()
