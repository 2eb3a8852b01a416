"""What a backend is given, and what it may give back or raise."""

from __future__ import annotations

import _thread
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import IO, Any, Callable

from harness.wire.frames import write_frame
from harness.wire.values import pack

Runner = Callable[[dict[str, Any]], Any]
"""Makes one call. It leaves in its argument what the inputs hold afterwards."""


class CannotJudge(Exception):
    """The case or the environment is at fault, not the backend."""


class NoDevice(Exception):
    """The device that was asked for is not here."""


class NotDone(Exception):
    """The engine, provider or rewrite that was asked for did not do the work."""


class Unsupported(Exception):
    """The backend has no way to take this model or value."""


class InvalidModel(Exception):
    """ONNX's checker rejects the model."""


@dataclass(frozen=True)
class Built:
    """An engine that cannot run here: each output's dtype and shape, with -1 for a size known only at run time."""

    outputs: dict[str, tuple[str, list[int]]]


@dataclass(frozen=True)
class Exported:
    """An ONNX model made from Python: the case's name for each graph input, and for each output in order."""

    model: bytes
    inputs: dict[str, str]
    outputs: list[str]


@dataclass
class Job:
    kind: str
    """onnx, torch or rpc."""
    source: str | None
    """A Python model's text."""
    data: bytes | None
    """An ONNX model that is not a file yet."""
    path: str | None
    input_names: list[str]
    output_names: list[str]
    """An ONNX graph's inputs and outputs in order, for backends that know them by position."""
    calls: list[dict[str, Any]]
    example: int
    """The call whose inputs an exporter is shown."""
    dims: dict[str, list[int]]
    axes: dict[str, dict[int, str]]
    """For each input, the axes that follow one of `dims`."""
    weights: dict[str, Any]
    options: dict[str, Any]
    has_ops: list[str]
    lacks_ops: list[str]
    device: str
    cache: str
    """A folder that outlives the job."""
    events: IO[bytes]
    error_log: list[str] = field(default_factory=list)
    """Errors that the backend logs instead of raising. Symptoms are searched here too."""
    ops_checked: bool = False
    _lock: Any = field(default_factory=_thread.allocate_lock)

    def tell(self, **event: Any) -> None:
        blobs: list[Any] = []
        header = pack(event, blobs)
        with self._lock:
            write_frame(self.events, header, blobs)

    def stage(self, name: str | None) -> None:
        """Call before entering a stage, so that a crash inside it can be placed. None: the release has no stages."""
        self.tell(stage=name)

    def model_path(self) -> str:
        if self.path is None:
            assert self.data is not None
            self.path = os.path.abspath("model.onnx")
            with open(self.path, "wb") as file:
                file.write(self.data)
        return self.path

    def refuse_overrides(self) -> None:
        """For a backend that makes every initializer a constant, and would ignore a value given for one."""
        if given := sorted({name for call in self.calls for name in call} - set(self.input_names)):
            raise Unsupported(f"this backend takes no value for the initializer {given[0]!r}")

    @property
    def wants_ops(self) -> bool:
        return bool(self.has_ops or self.lacks_ops)

    def check_ops(self, ops: Iterable[str]) -> None:
        """Hold the optimized graph against `has_ops` and `lacks_ops`."""
        self.stage("check")
        found = set(ops)
        wrong = [f"lacks {op}" for op in self.has_ops if op not in found]
        wrong += [f"has {op}" for op in self.lacks_ops if op in found]
        if wrong:
            raise NotDone(f"the optimized graph {' and '.join(wrong)}; its ops are {', '.join(sorted(found))}")
        self.ops_checked = True
