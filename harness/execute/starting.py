"""Starting a worker's process. This module imports little, since a command uses it before its own imports."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

_START = Path(__file__).parent.parent / "worker" / "start.py"
NO_GPU = {"CUDA_VISIBLE_DEVICES": ""}
"""An exporter or a library that sees a GPU takes other paths, even for a model on the CPU."""
_ENVIRON = {
    "PYTHONHASHSEED": "0",
    "PYTHONUNBUFFERED": "1",
    # A case's own Python may import these two, whatever its backend.
    "ORT_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "OPENBLAS_NUM_THREADS": "1",  # a parent with threads cannot fork safely
    # TF32 keeps 10 of a float32's 23 bits, which would pass for a bug. The first turns it off in NVIDIA's libraries.
    "NVIDIA_TF32_OVERRIDE": "0",
    "TORCH_ALLOW_TF32_CUBLAS_OVERRIDE": "0",  # NVIDIA's containers set it, and Triton's kernels then follow it
}


@dataclass(frozen=True)
class Interpreter:
    path: str = sys.executable
    pinned: bool = False
    """It is in an environment that the harness made."""
    environ: tuple[tuple[str, str], ...] = ()


class Process:
    """It waits for a line that says which backend to load."""

    def __init__(self, path: str, environ: dict[str, str], mode: str) -> None:
        self.made_from = path, environ, mode
        self.folder = tempfile.mkdtemp(prefix="repro-")
        self.stderr = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            self.popen = subprocess.Popen(
                [path, str(_START), self.folder, mode],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self.stderr,
                env=environ | {"TMPDIR": self.folder},
                start_new_session=True,  # Ctrl-C is for the host, which then closes the pipe
            )
        except OSError:
            shutil.rmtree(self.folder)
            self.stderr.close()
            raise
        assert self.popen.stdin and self.popen.stdout
        self.requests, self.replies = self.popen.stdin, self.popen.stdout

    def hang_up(self) -> None:
        with contextlib.suppress(OSError):
            self.requests.close()

    def close(self, patience: float = 2) -> None:
        self.hang_up()
        try:
            self.popen.wait(patience)
        except subprocess.TimeoutExpired:  # it is still importing
            os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()
        self.replies.close()
        self.stderr.close()
        shutil.rmtree(self.folder, ignore_errors=True)


_early: list[Process] = []


@contextlib.contextmanager
def head_start() -> Iterator[None]:
    """Start a worker before it is known for which backend, so that it imports numpy while the host does."""
    try:
        with contextlib.suppress(OSError):  # the first job reports it
            _early.append(Process(*_recipe(Interpreter(), {}, "cpu")))
        yield
    finally:
        while _early:
            _early.pop().close(patience=0)


def start(interpreter: Interpreter, variables: Mapping[str, str], device: str) -> Process:
    """One caller at a time. The early process is taken only where a new one would be started in the very same way."""
    recipe = _recipe(interpreter, variables, device)
    if _early and _early[0].made_from == recipe and _early[0].popen.poll() is None:
        return _early.pop()
    return Process(*recipe)


def _recipe(interpreter: Interpreter, variables: Mapping[str, str], device: str) -> tuple[str, dict[str, str], str]:
    environ = os.environ | _ENVIRON | dict(variables) | dict(interpreter.environ)
    if device == "cpu":
        environ |= NO_GPU
    if interpreter.path != sys.executable:
        environ.pop("PYTHONHOME", None)
    if interpreter.pinned:  # the host's packages would shadow the release under test
        environ.pop("PYTHONPATH", None)
        environ.pop("PYTHONDONTWRITEBYTECODE", None)  # compiling on first import is far cheaper than all at install
    elif "PYTHONPATH" in environ:
        environ["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, environ["PYTHONPATH"].split(os.pathsep)))
    # Neither CUDA nor macOS's frameworks survive a fork, so there each job does its own imports.
    mode = "warm" if device == "cpu" and sys.platform == "linux" and not environ.get("REPRO_COLD") else "cold"
    return interpreter.path, environ, mode
