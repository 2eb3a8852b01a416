"""Keeping the C++ compiler's work for Inductor between jobs.

Inductor writes a library in place and trusts any that it finds, so one that an interrupted job left would fail every
later job. Each job therefore has a folder of its own, and only whole libraries pass between that and the store.
So do precompiled headers, which save two thirds of the time for each kernel.
"""

from __future__ import annotations

import contextlib
import glob
import hashlib
import importlib
import os
import re
import shutil
from collections.abc import Iterator
from urllib.parse import quote, unquote

import torch

from harness.backend_kit.exceptions import CannotJudge, message_of
from harness.backend_kit.job import Job

# What torch, Triton or a compiler says, and what the machine then lacks.
_LACKS = {
    r"InvalidCxxCompiler": "a C++ compiler, and found none",
    r"CUDA_HOME environment variable is not set|fatal error: (cuda\w*|crt/\w+)\.h: No such file|cannot find -lcuda": (
        "the CUDA toolkit; install it, and name its folder in CUDA_HOME"
    ),
    r"Cannot find a working triton installation": "Triton on a GPU: pip install triton",
    r"too old to be supported by the triton GPU compiler": "a GPU that Triton supports",
    r"Failed to find C compiler": "a C compiler for Triton, and found none",
    r"fatal error: Python\.h: No such file": "Python's headers",
}


@contextlib.contextmanager
def needing_a_compiler() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        for said, need in _LACKS.items():
            if re.search(said, message_of(error)):
                raise CannotJudge(f"Inductor needs {need}") from error
        raise


def _built_in(folders: str) -> list[str]:
    return [path for ending in ("so", "gch", "pch") for path in glob.glob(os.path.join(folders, f"*.{ending}"))]


class Libraries:
    def __init__(self, job: Job) -> None:
        release = hashlib.sha256(f"{torch.__version__} {torch.version.git_version}".encode()).hexdigest()[:12]
        self._store = os.path.join(job.cache, "inductor", f"{release}-libraries")
        self._own = os.environ["TORCHINDUCTOR_CACHE_DIR"] = os.path.abspath("inductor")
        self._kept: set[str] = set()
        for stored in _built_in(glob.escape(self._store)):
            size, _, name = os.path.basename(stored).partition("-")
            path = os.path.join(self._own, unquote(name))
            with contextlib.suppress(OSError):
                if str(os.path.getsize(stored)) == size:
                    os.makedirs(os.path.dirname(path), exist_ok=True)
                    os.symlink(stored, path)

    def take_headers(self) -> bool:
        """Whether they can be precompiled. torch would keep them in one folder for all jobs, and needs openssl."""
        codecache = importlib.import_module("torch._inductor.codecache")
        if can := bool(hasattr(codecache, "_HEADER_DIR") and shutil.which("openssl")):
            folder = os.path.join(self._own, "headers")
            vars(codecache).update(_HEADER_DIR=folder, _HEADER_LOCK_DIR=os.path.join(folder, "locks"))
        return can

    def keep(self) -> None:
        """Call it when a compilation has ended well. A store that cannot be written only costs time."""
        for path in _built_in(os.path.join(glob.escape(self._own), "*")):
            if not os.path.islink(path) and path not in self._kept:
                self._kept.add(path)
                name = f"{os.path.getsize(path)}-{quote(os.path.relpath(path, self._own), safe='')}"
                with contextlib.suppress(OSError):
                    os.makedirs(self._store, exist_ok=True)
                    partial = shutil.copy(path, os.path.join(self._store, f".{name}.{os.getpid()}"))
                    os.replace(partial, os.path.join(self._store, name))
