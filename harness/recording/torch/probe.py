"""Running a model in a child process, so that the script sees none of its effects."""

from __future__ import annotations

import contextlib
import os
import pickle
import signal
import traceback
from typing import Any, Callable

import torch

_SECONDS = 300


def aside(recorder: Any, work: Callable[[], Any]) -> Any:
    """What `work` returns, or None if it fails in any way."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(_SECONDS)
            torch.set_num_threads(1)  # the parent's threads are not here
            torch.manual_seed(0)
            recorder.is_probing = True
            with open(writing, "wb") as pipe, open(os.devnull, "w") as null, contextlib.redirect_stdout(null):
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
