"""The visible GPUs, shared between all the runs on a machine."""

import functools
import os
from contextlib import AbstractContextManager
from pathlib import Path

from harness.backend_kit import cuda_driver
from harness.backend_kit.gpu_slots import slot

_NO_CAP = 4096


@functools.cache
def probe() -> tuple[list[str], str]:
    """The visible GPUs as CUDA_VISIBLE_DEVICES names them, and if there are none, why."""
    count, why_not = cuda_driver.count()
    listed = os.environ.get("CUDA_VISIBLE_DEVICES")
    names = [name.strip() for name in listed.split(",")] if listed else list(map(str, range(count)))
    return names[:count], why_not


def assign(gpus: list[str], cache: Path, count: int) -> AbstractContextManager[str]:
    """The GPUs with the fewest jobs, at once: imports fix a job's GPU. It waits for its turn only to make its calls."""
    return slot(gpus, _NO_CAP, cache / "gpus" / "assigned", count)


# `tox -e gpu` asks before it installs anything, so this file needs only the standard library.
if __name__ == "__main__":
    found, why_not = probe()
    if not found:
        raise SystemExit(f"This job needs a GPU, and {why_not}.")
    print("GPUs:", ", ".join(found))
