"""Running a torch model in a child process, so that its globals, closures and generators are left as they were."""

from __future__ import annotations

import os
import pickle
import traceback
from typing import Any, Callable

import torch


def in_a_child(work: Callable[[], Any]) -> Any:
    """What `work` returns, or None if it fails in any way."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            torch.set_num_threads(1)  # the parent's threads are not here
            with open(writing, "wb") as pipe:
                pipe.write(pickle.dumps(work()))
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb") as answer:
        data = answer.read()
    os.waitpid(child, 0)
    return pickle.loads(data) if data else None
