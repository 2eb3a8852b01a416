"""Running another program, so that neither it nor anything that it starts outlives the harness."""

import contextlib
import contextvars
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO

from harness import processes
from harness.errors import HarnessError

_is_unwanted: contextvars.ContextVar[Callable[[], bool]] = contextvars.ContextVar("unwanted", default=lambda: False)


class Stopped(HarnessError):
    """The command is ending, so the program was not waited for."""


@contextlib.contextmanager
def until(is_unwanted: Callable[[], bool]) -> Iterator[None]:
    """For a thread, which does not see Ctrl-C: `run` ends its program as soon as this returns true."""
    token = _is_unwanted.set(is_unwanted)
    try:
        yield
    finally:
        _is_unwanted.reset(token)


def run(
    command: Sequence[str | Path],
    environ: Mapping[str, str] | None = None,
    given: str = "",
    folder: Path | None = None,
    pass_fds: Sequence[int] = (),
) -> subprocess.CompletedProcess[str]:
    """`given` is its standard input. Death by a signal is a status of 128 and the signal's number, as in a shell.

    A supervisor stands between, and watches a socket that closes however the harness ends, even by SIGKILL.
    """
    with contextlib.ExitStack() as opened:
        lifeline, far_end = map(opened.enter_context, socket.socketpair())
        # Files, since a pipe is not at its end while any descendant has it open.
        stdin, stdout, stderr = (opened.enter_context(tempfile.TemporaryFile()) for _ in range(3))
        stdin.write(given.encode())
        stdin.seek(0)
        supervisor = subprocess.Popen(
            [sys.executable, "-I", "-S", processes.__file__, str(far_end.fileno()), *command],
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=folder,
            env=environ,
            pass_fds=[far_end.fileno(), *pass_fds],
            start_new_session=True,  # a signal to the harness's process group must leave the supervisor to clean up
        )
        try:
            far_end.close()
            lifeline.settimeout(0.1)
            while not _has_closed(lifeline):
                if _is_unwanted.get()():
                    raise Stopped("it was stopped")
        finally:
            lifeline.close()
            supervisor.wait()
        return subprocess.CompletedProcess(command, supervisor.returncode, _text(stdout), _text(stderr))


def _has_closed(lifeline: socket.socket) -> bool:
    try:
        return not lifeline.recv(1)
    except TimeoutError:
        return False


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace")
