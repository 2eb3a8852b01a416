"""The visible GPUs, shared between all the runs on a machine."""

import contextlib
import fcntl
import functools
import itertools
import os
import time
from collections.abc import Iterator
from pathlib import Path

from harness.backend_kit import cuda_driver


@functools.cache
def probe() -> tuple[list[str], str]:
    """The visible GPUs as CUDA_VISIBLE_DEVICES names them, and if there are none, why."""
    count, why_not = cuda_driver.count()
    listed = os.environ.get("CUDA_VISIBLE_DEVICES")
    names = [name.strip() for name in listed.split(",")] if listed else list(map(str, range(count)))
    return names[:count], why_not


@contextlib.contextmanager
def slot(gpus: list[str], jobs_each: int, folder: Path, count: int = 1) -> Iterator[str]:
    """Wait until `count` GPUs have fewer than `jobs_each` jobs, and hold a place on each. A killed holder frees it."""
    folder.mkdir(parents=True, exist_ok=True)
    while True:
        with contextlib.ExitStack() as held:
            taken: list[str] = []
            for place, gpu in itertools.product(range(jobs_each), gpus):
                if gpu not in taken:
                    lock = held.enter_context((folder / f"{gpu.replace('/', '-')}.{place}.lock").open("a"))
                    with contextlib.suppress(BlockingIOError):
                        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        taken.append(gpu)
                if len(taken) == count:
                    yield ",".join(taken)
                    return
        time.sleep(0.05)


if (
    __name__ == "__main__"
):  # `tox -e gpu` asks before it installs anything, so this file needs only the standard library
    found, why_not = probe()
    if not found:
        raise SystemExit(f"This job needs a GPU, and {why_not}.")
    print("GPUs:", ", ".join(found))
