"""The parent of jobs: imports a backend once, forks each job, and watches it, its output and the host."""

from __future__ import annotations

import contextlib
import functools
import gc
import os
import resource
import select
import signal
import sys
import time
import traceback
from typing import IO, Any, NoReturn

from harness import processes
from harness.backend_kit.gpu_slots import waited
from harness.wire.events import Broken, Missing, write_event
from harness.wire.frames import read_frame, write_frame
from harness.wire.requests import Launch
from harness.worker import faults
from harness.worker.folders import Folders, remove
from harness.worker.forks import LAST, MORE, Fork, Forks
from harness.worker.loading import Loader
from harness.worker.sharing import Tenancy

LOG_LIMIT = 64 * 1024
IMPORT_SECONDS = 600
_MEMORY_CHECK_SECONDS = 0.05
_QUIET_SECONDS = 0.008
"""Most jobs are over by then, and the parent need not wake for each thing that they write."""


class _Log:
    """The start and the end of a job's output."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.dropped = 0

    def extend(self, chunk: bytes) -> None:
        self.data += chunk
        excess = len(self.data) - LOG_LIMIT
        if excess > 0:
            del self.data[LOG_LIMIT // 2 : LOG_LIMIT // 2 + excess]
            self.dropped += excess

    def text(self) -> str:
        gap = f"\n[{self.dropped} bytes left out]\n".encode() if self.dropped else b""
        return (self.data[: LOG_LIMIT // 2] + gap + self.data[LOG_LIMIT // 2 :]).decode("utf-8", "replace")


def serve(launch: Launch, folder: str, warm: bool, kind: str = "") -> NoReturn:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    processes.adopt_orphans()
    faults.watch()
    loader, folders = Loader(launch), Folders(folder)
    forks = Forks(functools.partial(_do_job, loader), private=[requests.fileno(), replies.fileno()])
    try:
        if warm and not isinstance(module := loader.module, (Missing, Broken)):
            from harness.worker.driver import warm_up

            os.chdir(folder)  # a job may write where it stands, and a rehearsal is one
            warm_up(loader, module, kind)
        gc.freeze()  # or each child's first collection copies every page
        gc.enable()
        wake, wake_end = os.pipe()
        os.set_blocking(wake_end, False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        signal.set_wakeup_fd(wake_end, warn_on_full_buffer=False)
        while True:
            _run_one(forks, folders, requests, replies, wake, warm)
    except (EOFError, BrokenPipeError, KeyboardInterrupt):
        pass  # the host has gone
    except BaseException:
        traceback.print_exc()
    finally:
        forks.close()
        remove(folder)
        os._exit(0)


def _run_one(forks: Forks, folders: Folders, requests: IO[bytes], replies: IO[bytes], wake: int, warm: bool) -> None:
    request, blobs = read_frame(requests)
    group = request["group"]
    folder = folders.take(bool(group))
    waited[0] = 0
    job = forks.start([request["job"], folder, request["environ"], bool(group)], blobs, group)
    del blobs
    log, events = _Log(), bytearray()
    sinks: dict[int, Any] = {job.events: events, job.output: log}

    def reply(code: int, stopped: str | None = None) -> None:
        for descriptor, sink in sinks.items():
            os.set_blocking(descriptor, False)
            with contextlib.suppress(BlockingIOError):
                while chunk := os.read(descriptor, 1 << 16):
                    sink.extend(chunk)
        header = {"exit": processes.describe_exit(code), "stopped": stopped, "log": log.text(), "waited": waited[0]}
        write_frame(replies, {**header, "disk_full": folders.was_full()}, [events])

    try:
        write_frame(replies, {"pid": job.pid})
        ending = _watch(job, forks, folders, sinks, requests.fileno(), wake, request)
        # The host need not wait for an exit, unless the process holds a GPU or has left others running.
        is_early = (ending == MORE or (ending == LAST and warm)) and processes.is_only(job.pid, forks.waiting)
        if is_early:
            reply(0)
    except BaseException:
        processes.end_job(job.pid, forks.waiting)
        raise
    if is_early and ending == MORE:
        forks.keep(job, group)
    else:
        code = processes.end_job(job.pid, forks.waiting)
        if not is_early:
            reply(code, ending if isinstance(ending, str) else None)
        forks.forget(job)
    folders.give_back(folder, bool(group))


def _do_job(loader: Loader, request: Any, blobs: list[bytes], events: IO[bytes]) -> bool:
    """Returns whether the process can take another."""
    job, folder, environ, is_shared = request
    faults.events = events
    os.chdir(folder)
    os.environ["TMPDIR"] = folder
    if "tempfile" in sys.modules:  # it may have read the parent's
        vars(sys.modules["tempfile"])["tempdir"] = folder
    if environ:  # even an empty update costs the job dozens of page faults
        os.environ.update(environ)
    module = loader.module
    if isinstance(module, (Missing, Broken)):
        write_event(events, module)
        return False
    from harness.worker.driver import drive  # only now, since numpy may be what is missing

    tenancy = _tenancy() if is_shared else None
    is_sound = drive(loader, module, job, blobs, events)
    return tenancy is not None and is_sound and tenancy.can_go_on()


_tenancy = functools.lru_cache(Tenancy)


def _watch(
    job: Fork, forks: Forks, folders: Folders, sinks: dict[int, Any], host: int, wake: int, limits: Any
) -> bytes | str | None:
    """Wait for the job. Returns what it wrote to `over`, or the name of the limit that it ran into, or None."""
    watched, next_check = [host, job.over], time.monotonic() + _MEMORY_CHECK_SECONDS
    forks.fork_ahead(lambda: time.monotonic() > next_check or select.select(watched, [], [], 0)[0])
    select.select(watched, [], [], _QUIET_SECONDS)
    watched += [wake, *sinks]
    deadline, loading = time.monotonic() + IMPORT_SECONDS, True
    while True:
        has_exited = processes.has_exited(job.pid)
        for descriptor in select.select(watched, [], [], 0 if has_exited else _MEMORY_CHECK_SECONDS)[0]:
            if descriptor == host:  # it sends nothing during a job, so this is the end of its pipe
                raise EOFError
            chunk = os.read(descriptor, 1 << 16)
            if not chunk:
                watched.remove(descriptor)
            elif descriptor == job.over:
                return chunk
            elif descriptor in sinks:
                sinks[descriptor].extend(chunk)
        if has_exited:
            return None
        now = time.monotonic()
        if loading and sinks[job.events]:  # the first event follows the imports, which are not the case's time
            deadline, loading = now + limits["timeout"], False
        if now > deadline + waited[0]:
            return "timeout"
        if now > next_check:
            next_check = now + _MEMORY_CHECK_SECONDS
            folders.was_full()
            if processes.memory_below(os.getpid(), forks.waiting) > limits["memory"]:
                return "memory"
