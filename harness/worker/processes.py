"""Finding, measuring and ending the processes that a job started. Beyond the process group this needs Linux."""

from __future__ import annotations

import contextlib
import ctypes
import glob
import os
import signal
import sys

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None


def adopt_orphans() -> None:
    """A job's descendants stay ours even when they leave its process group."""
    if _LIBC is not None:
        _LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def die_with_parent() -> None:
    if _LIBC is not None:
        _LIBC.prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0)


def _children(pid: int) -> list[int]:
    found: list[int] = []
    for path in glob.glob(f"/proc/{pid}/task/*/children"):
        with contextlib.suppress(OSError), open(path) as file:
            found += map(int, file.read().split())
    return found


def memory_below(pid: int) -> int:
    """Resident bytes of every descendant of `pid`, less the files that they have mapped."""
    total = 0
    for child in _children(pid):
        with contextlib.suppress(OSError, ValueError), open(f"/proc/{child}/statm") as file:
            _, resident, shared, *_ = map(int, file.read().split())
            total += (resident - shared) * os.sysconf("SC_PAGE_SIZE")
        total += memory_below(child)
    return total


def has_exited(pid: int) -> bool:
    """Does not reap, so that the id cannot go to a stranger before `end_job` has used it."""
    return os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None


def end_job(pid: int) -> int:
    """End the job and all that it started. Returns its exit code, negative for a signal."""
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)
    os.kill(pid, signal.SIGKILL)
    code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    while True:
        try:
            os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            return code
        orphans = _children(os.getpid())
        if not orphans:
            return code
        for orphan in orphans:
            os.kill(orphan, signal.SIGKILL)
            os.waitpid(orphan, 0)


def describe_exit(code: int) -> str:
    if code >= 0:
        return f"exited with status {code} and no result"
    try:
        return f"killed by {signal.Signals(-code).name}"
    except ValueError:
        return f"killed by signal {-code}"
