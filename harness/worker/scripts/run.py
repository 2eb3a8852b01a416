"""Running a script as `python script.py` would, in the job's folder, while the backends' recorders watch."""

from __future__ import annotations

import contextlib
import ctypes
import importlib.machinery
import os
import re
import runpy
import shutil
import sys
import traceback
from collections.abc import Iterator
from typing import Any

from harness.backend_kit.exceptions import message_of
from harness.backend_kit.job import Job
from harness.recording.comparisons import watch_comparisons
from harness.recording.intercepted import Intercepted
from harness.recording.recorder import Recorder
from harness.worker.loading import mount

_M_PERTURB = -6


class _FromTheHost:
    """An old release comes with the libraries of its day, and the host's torch needs later ones."""

    def __init__(self, packages: list[str]) -> None:
        self._packages = packages

    def find_spec(self, name: str, *_: Any) -> Any:
        is_torch_s = name in ("typing_extensions", "sympy", "mpmath")
        return importlib.machinery.PathFinder.find_spec(name, self._packages) if is_torch_s else None


def record(job: Job) -> dict[str, Any]:
    """The script is the first of the option `sources`. What it hands over goes to the option `folder`."""
    sources = {os.path.abspath(name): text for name, text in job.options["sources"].items()}
    _lay_out(sources, job.options["copies"])
    (python, packages), own = job.options["host"], list(sys.path)
    if python == sys.version_info[:2]:  # a pinned environment has one backend, and a script may import others
        sys.path += [folder for folder in packages if folder not in sys.path]
        if job.options["imports_torch"] and not importlib.machinery.PathFinder.find_spec("torch", own):
            sys.meta_path.insert(0, _FromTheHost(packages))
    recorder = Recorder(job, sources, job.options["folder"])
    sys.meta_path.insert(0, recorder.imports)
    recorder.imports.after("torch", _starting(recorder))
    watch_comparisons(recorder)
    if any(re.search(r"(np|numpy)\.empty", text) for text in sources.values()):
        recorder.wrap("numpy:empty", "numpy:empty_like", when=bool)(_cleared)
    for home, folder in job.options["backends"]:
        try:
            mount(home, folder)
            importlib.import_module(f"{home}.capture").watch(recorder)
        except Exception as error:  # a plugin's fault stops no other backend
            recorder.lose(f"whatever it hands to {home}, whose capture.py failed ({message_of(error)[:200]})")
    script, process = next(iter(sources)), os.getpid()
    sys.argv, sys.dont_write_bytecode = [script], True
    sys.path.insert(0, os.getcwd())
    recorder.while_busy.append(lambda: _clearing_memory(False))
    with _clearing_memory(True):
        failure = _failure_of(script, recorder)
    if os.getpid() != process:  # the script forked, and only one of the two may answer
        os._exit(bool(failure))
    with recorder.busy():
        for action in recorder.at_exit:
            action()
    return {"failure": failure, "watched": recorder.names, "called": sorted(recorder.called)}


@contextlib.contextmanager
def _clearing_memory(is_on: bool) -> Iterator[None]:
    """What `torch.empty` or `np.empty` gives is written into the case, and must not be this process's old data.

    A backend gets its memory as usual, since it may be wrong to read it.
    """
    mallopt = getattr(ctypes.CDLL(None), "mallopt", lambda *_: None)
    mallopt(_M_PERTURB, 255 * is_on)  # glibc fills new memory with the complement
    try:
        yield
    finally:
        mallopt(_M_PERTURB, 255 * (not is_on))


def _cleared(call: Intercepted) -> Any:
    """numpy keeps small blocks for itself, where the C library cannot clear them."""
    made = call.proceed()
    if not made.dtype.hasobject:
        made[...] = 0 if made.dtype.kind not in "SU" else ""
    return made


def _lay_out(sources: dict[str, str], copies: dict[str, str]) -> None:
    for name in (*copies, *sources):
        os.makedirs(os.path.dirname(os.path.abspath(name)), exist_ok=True)
    for name, path in copies.items():
        shutil.copyfile(path, name)
    for name, text in sources.items():
        with open(name, "w", encoding="utf-8") as file:
            file.write(text)


def _starting(recorder: Recorder) -> Any:
    environ = dict(os.environ)

    def start(_: Any) -> None:
        from harness.recording.torch.session import Session

        recorder.torch_session = Session(recorder, environ)

    return start


def _failure_of(script: str, recorder: Recorder) -> str | None:
    try:
        runpy.run_path(script, run_name="__main__")
    except SystemExit as stop:
        return f"it exited with {stop.code!r}"[:300] if stop.code else None
    except BaseException as error:
        traceback.print_exc()
        lines = [each.lineno for each in traceback.extract_tb(error.__traceback__) if each.filename in recorder.files]
        return f"{message_of(error).splitlines()[0][:300].rstrip(': ')}{f', at line {lines[-1]}' if lines else ''}"
    return None
