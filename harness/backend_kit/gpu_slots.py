"""Places on a GPU, as file locks that all the runs on a machine share. A holder that is killed frees its place."""

from __future__ import annotations

import contextlib
import fcntl
import itertools
import mmap
import os
import time
from collections.abc import Iterator

waited = memoryview(mmap.mmap(-1, 8)).cast("d")
"""Its one item is the seconds spent waiting for a place. A fork shares it, so a job's parent can stop the clock."""


@contextlib.contextmanager
def slot(gpus: list[str], jobs_each: int, folder: str | os.PathLike[str], count: int = 1) -> Iterator[str]:
    """Wait until `count` GPUs have fewer than `jobs_each` jobs, and hold a place on the least busy of them."""
    os.makedirs(folder, exist_ok=True)
    while True:
        since = time.monotonic()
        with contextlib.ExitStack() as held:
            taken: list[str] = []
            for place, gpu in itertools.product(range(jobs_each), gpus):
                if gpu not in taken:
                    lock = held.enter_context(open(os.path.join(folder, f"{gpu.replace('/', '-')}.{place}.lock"), "a"))
                    with contextlib.suppress(BlockingIOError):
                        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        taken.append(gpu)
                if len(taken) == count:
                    yield ",".join(taken)
                    return
        time.sleep(0.05)
        waited[0] += time.monotonic() - since
