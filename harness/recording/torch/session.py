"""What is watched from the moment that a script imports torch."""

from __future__ import annotations

import importlib
import os
from typing import Any

import torch

from harness.recording.torch.constructors import Constructors
from harness.recording.torch.settings import Settings


class Session:
    def __init__(self, recorder: Any, environ: dict[str, str]) -> None:
        """`environ` is the process's from before the script."""
        torch.manual_seed(0)  # for a script that sets no seed
        threads = torch.get_num_threads()
        importlib.import_module("harness.backend_kit.torch_models")  # which sets one thread
        torch.set_num_threads(threads)
        from harness.recording.torch.tape import Tape
        from harness.recording.torch.transforms import watch_transforms

        is_own = any(os.environ.get(name) != environ.get(name) for name in ("OMP_NUM_THREADS", "MKL_NUM_THREADS"))
        self._usual_threads = None if is_own else threads
        self.constructors, self.settings, self.tape = Constructors(), Settings(recorder, environ), Tape(recorder)
        self.followed: set[type] = set()
        """The classes whose `__call__` is intercepted."""
        recorder.while_busy += [self.constructors.paused, self.tape.paused]
        watch_transforms(recorder)

    def threads(self) -> dict[str, int]:
        """As a step's option, if the script has chosen them."""
        return {} if torch.get_num_threads() == self._usual_threads else {"threads": torch.get_num_threads()}
