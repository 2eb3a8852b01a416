"""Finding, measuring and ending the processes that a job started. Beyond the process group this needs Linux."""

from __future__ import annotations

import contextlib
import ctypes
import os
import selectors
import signal
import sys
from collections.abc import Set

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_reaped: dict[int, int] = {}


def adopt_orphans() -> None:
    """A job's descendants stay ours even when they leave its process group."""
    if _LIBC is not None:
        _LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def die_with_parent() -> None:
    if _LIBC is not None:
        _LIBC.prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0)


def _children(pid: int) -> set[int]:
    found: set[int] = set()
    with contextlib.suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with contextlib.suppress(OSError), open(f"/proc/{pid}/task/{thread}/children", "rb", 0) as file:
                found.update(map(int, file.read().split()))
    return found


def memory_below(pid: int, spared: Set[int] = frozenset()) -> int:
    """Resident bytes of every descendant of `pid` but the `spared`, less the files that they have mapped."""
    total = 0
    for child in _children(pid) - spared:
        with contextlib.suppress(OSError, ValueError), open(f"/proc/{child}/statm") as file:
            _, resident, shared, *_ = map(int, file.read().split())
            total += (resident - shared) * os.sysconf("SC_PAGE_SIZE")
        total += memory_below(child)
    return total


def is_only(pid: int, spared: Set[int]) -> bool:
    """Whether we have no descendant that can be found, but for this child and the `spared`."""
    return not _children(pid) and _children(os.getpid()) - spared <= {pid}


def has_exited(pid: int) -> bool:
    """Where it can it does not reap, so that the id cannot go to a stranger before `end_job` has used it."""
    if hasattr(os, "waitid"):
        return os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None
    if pid not in _reaped:  # macOS before Python 3.13
        found, status = os.waitpid(pid, os.WNOHANG)
        _reaped.update({pid: status} if found else {})
    return pid in _reaped


def end(pid: int) -> int:
    """End a child and its process group. Returns its exit code, negative for a signal."""
    # An id is not given out again while a group has it, and with no such group this does nothing.
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)
    if pid not in _reaped:
        os.kill(pid, signal.SIGKILL)
    return exit_code(_reaped.pop(pid) if pid in _reaped else os.waitpid(pid, 0)[1])


def end_job(pid: int, spared: Set[int]) -> int:
    """End the job, and every other child but the `spared`. Returns its exit code, negative for a signal."""
    code = end(pid)
    while orphans := _children(os.getpid()) - spared:
        for orphan in orphans:
            os.kill(orphan, signal.SIGKILL)
            os.waitpid(orphan, 0)
    return code


def exit_code(status: int) -> int:
    """Python 3.8 has no `os.waitstatus_to_exitcode`."""
    return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)


def describe_exit(code: int) -> str:
    if code >= 0:
        return f"exited with status {code} and no result"
    try:
        return f"killed by {signal.Signals(-code).name}"
    except ValueError:
        return f"killed by signal {-code}"


def _supervise(lifeline: int, command: list[str]) -> int:
    """Run a command until it exits or the socket `lifeline` closes, and then end all that it started."""
    adopt_orphans()
    os.set_inheritable(lifeline, False)
    signals, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake)
    for number in (signal.SIGCHLD, signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    try:
        pid = os.posix_spawnp(command[0], command, os.environ, setpgroup=0, setsigdef=(signal.SIGPIPE, signal.SIGXFSZ))
    except OSError as error:
        print(f"cannot run {command[0]}: {error.strerror}", file=sys.stderr)
        return 127
    waiting = selectors.DefaultSelector()
    for each in (lifeline, signals):
        waiting.register(each, selectors.EVENT_READ)
    while not has_exited(pid):
        if lifeline in (key.fd for key, _ in waiting.select()) or set(os.read(signals, 64)) != {signal.SIGCHLD}:
            break
    code = end_job(pid, set())
    return code if code >= 0 else 128 - code


if __name__ == "__main__":  # started by `harness.children`
    sys.exit(_supervise(int(sys.argv[1]), sys.argv[2:]))
