"""A job, as far as it needs no help from torch. The helpers for torch take one, and `Job` adds them to it."""

from __future__ import annotations

import _thread
import contextlib
import io
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import IO, Any, Callable

from harness.backend_kit.exceptions import Unsupported
from harness.backend_kit.gpu_slots import slot
from harness.wire.events import Event, Stage, Unmet, write_event
from harness.wire.requests import Request
from harness.wire.values import pack

Runner = Callable[["dict[str, Any]"], Any]
"""Makes one call. It leaves in its argument what the inputs hold afterwards."""

_SUFFIXES = {"onnx": ".onnx", "torch": ".pt2"}


@dataclass
class BaseJob(Request):
    error_log: list[str] = field(default_factory=list)
    """Errors that the backend logs instead of raising. Symptoms are searched here too."""
    ops_checked: bool = False
    is_sound: bool = True
    """No assertion inside the backend has failed."""
    drive: Callable[..., Any] | None = None
    """A loaded torch model's own, until a runner has taken it."""
    last_stage: str | None = "load"
    events: IO[bytes] = field(default_factory=io.BytesIO)
    _lock: Any = field(default_factory=_thread.allocate_lock)
    _turn: contextlib.ExitStack | None = None

    def tell(self, event: Event) -> None:
        with self._lock:
            write_event(self.events, event, pack)

    def stage(self, name: str | None) -> None:
        """Call before entering a stage, so that a crash inside it can be placed. None: the release has no stages."""
        self.last_stage = name
        self.tell(Stage(name))
        self.hold_gpu(name == "run")

    def hold_gpu(self, is_needed: bool) -> None:
        """Wait for a turn on the job's GPUs, or give it up. The wait is not the case's time."""
        if is_needed and self.gpus and not self._turn:
            self._turn = contextlib.ExitStack()
            folder = os.path.join(self.cache, "gpus")
            self._turn.enter_context(slot(self.gpus, self.jobs_per_gpu, folder, len(self.gpus)))
        elif self._turn and not is_needed:
            self._turn.close()
            self._turn = None

    def model_path(self) -> str:
        """An ONNX model or an exported program, as a file."""
        if self.model.path is None:
            assert self.model.data is not None
            with open(os.path.abspath("model" + _SUFFIXES[self.model.kind]), "wb") as file:
                file.write(self.model.data)
            self.model = self.model._replace(path=file.name)
        return str(self.model.path)

    def onnx_model(self) -> Any:
        """An `onnx.ModelProto`, with its external data loaded."""
        import onnx

        return onnx.load(self.model_path()) if self.model.data is None else onnx.load_from_string(self.model.data)

    def refuse_overrides(self) -> None:
        """For a backend that makes every initializer a constant, and would ignore a value given for one."""
        if given := sorted({name for call in self.calls for name in call} - set(self.input_names)):
            raise Unsupported(f"this backend takes no value for the initializer {given[0]!r}")

    @property
    def wants_ops(self) -> bool:
        return bool(self.has_ops or self.lacks_ops)

    def unmet(self, message: str) -> None:
        """An assertion among the step's options does not hold. The job goes on, so that its outputs are judged too."""
        self.tell(Unmet(message))

    def check_ops(self, ops: Iterable[str], exists: Callable[[str], bool] | None = None) -> None:
        """Hold the optimized graph against `has_ops` and `lacks_ops`. `exists` says if any graph could have an op."""
        from harness.backend_kit.names import refuse_unknown

        self.stage("check")
        found = set(ops)
        near = {op.lower() for op in found}
        refuse_unknown(
            "lacks_ops", self.lacks_ops, found, exists or (lambda op: "," not in op and op.lower() not in near)
        )
        wrong = [f"lacks {op}" for op in self.has_ops if op not in found]
        wrong += [f"has {op}" for op in self.lacks_ops if op in found]
        if wrong:
            self.unmet(f"the optimized graph {' and '.join(wrong)}; its ops are {', '.join(sorted(found))}")
        self.ops_checked = True
