"""Running a script's model so that the script sees none of its effects."""

from __future__ import annotations

import contextlib
import os
import signal
from typing import Any, Callable

import torch

from harness.backend_kit.torch_child import in_a_child

_SECONDS = 300


def aside(recorder: Any, work: Callable[[], Any]) -> Any:
    """What `work` returns, or None if it fails in any way."""

    def quietly() -> Any:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(_SECONDS)
        torch.manual_seed(0)
        recorder.is_probing = True
        with open(os.devnull, "w") as null, contextlib.redirect_stdout(null):
            return work()

    return in_a_child(quietly)
