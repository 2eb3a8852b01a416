"""What a worker tells the host, in the order in which it happens. This module must work without numpy."""

from __future__ import annotations

import contextlib
import io
from typing import IO, Any, Callable, NamedTuple

from harness.wire.frames import read_exactly, read_frame, write_frame


class Missing(NamedTuple):
    """The backend is not installed."""

    module: str


class Started(NamedTuple):
    """The imports are over, and the job's time begins."""

    versions: dict[str, str]
    platform: str


class Stage(NamedTuple):
    name: str | None


class Weights(NamedTuple):
    """A Python model's state, for its golden."""

    values: dict[str, Any]


class Artifact(NamedTuple):
    """A model that says what it is. A job is given one, and a transform gives one to the next step of its chain."""

    kind: str
    """onnx, torch, rpc or dist."""
    data: bytes | None = None
    """A serialized ONNX model, or a program that `torch.export.save` wrote."""
    source: str | None = None
    """A Python model's text."""
    path: str | None = None
    """In place of `data`, where the case names a file."""
    case_inputs: dict[str, str] | None = None
    """From a transform that renames inputs: for each new name, the one that it was given."""
    case_outputs: list[str] | None = None
    """From a transform that renames outputs: the case's name for each, in order."""
    claims: dict[str, tuple[str | None, list[int | str | None] | None]] | None = None
    """From a transform that infers types: for values in the graph, a dtype and a shape that a run must bear out."""
    steps: dict[str, dict[str, Any]] | None = None
    """From a quantizer, for each tensor of the given model that it rounds: its number of `levels`, its `scale` if that
    is fixed, and the `limits` at which it is meant to be clipped. The default tolerance follows from them."""


class Built(NamedTuple):
    """An engine that cannot run here: each output's dtype and shape, with -1 for a size known only at run time."""

    outputs: dict[str, tuple[str, list[int]]]
    reason: str = "that needs a GPU"
    """Why it was not run."""


class Computing(NamedTuple):
    """The backend's work is over. What follows is the harness's own, so a crash or a timeout says nothing of it."""

    builder: str
    """What makes an engine of the network."""


class Computed(NamedTuple):
    """One call of the network that a converter made, computed on the CPU."""

    outputs: dict[str, Any]
    """Those that could be computed."""
    otherwise: dict[str, Any]
    """The same again, if the result of a layer is open, with another result for it."""
    gap: str = ""
    """Why an output is missing, or may have another value."""
    rejection: str = ""
    """Why no engine could run the network with these inputs."""


class Returned(NamedTuple):
    """One call gave its outputs."""

    outputs: Any
    after: dict[str, Any]
    """What the watched inputs hold now."""


class Raised(NamedTuple):
    """An exception of the backend's. One outside any call ends the job."""

    in_call: bool
    message: str
    error_log: str
    invalid_model: bool
    from_harness: bool
    internal: bool
    refusal: str
    """The words in which it says that it lacks a feature."""


class Unmet(NamedTuple):
    """One of the case's assertions about the backend's work does not hold. The job goes on."""

    message: str


class Measured(NamedTuple):
    """What the job cost, in seconds and bytes."""

    time: float | None
    """Of all its calls. None where there are none, as for a transform."""
    load: float
    memory: int


class Answer(NamedTuple):
    """What a task returned."""

    value: Any


class Skipped(NamedTuple):
    """The device is not here."""

    reason: str


class Broken(NamedTuple):
    """The case or the environment is at fault, so there is nothing to judge."""

    reason: str


class Crashed(NamedTuple):
    """A process that the job started has died."""

    cause: str


class Faulted(NamedTuple):
    """The processor has stopped the job, which is about to die."""

    library: str


class Done(NamedTuple):
    seconds: float


Event = NamedTuple
"""Any of the classes above."""
_TYPES = {name: kind for name, kind in dict(globals()).items() if hasattr(kind, "_fields")}


def write_event(stream: IO[bytes], event: Event, pack: Callable[[Any, list[Any]], Any] | None = None) -> None:
    """An event that holds only text needs no `pack`."""
    blobs: list[Any] = []
    write_frame(stream, [type(event).__name__, pack(list(event), blobs) if pack else event], blobs)


def read_events(data: Any, unpack: Callable[[Any, list[bytes]], Any]) -> list[Event]:
    """`data` is bytes, or an `mmap`, whose blobs are not copied."""
    stream, read_blob = (io.BytesIO(data), read_exactly) if isinstance(data, bytes) else (data, _view)
    events = []
    with contextlib.suppress(EOFError):  # a crash can cut the last event short
        while True:
            (name, fields), blobs = read_frame(stream, read_blob)
            events.append(_TYPES[name](*unpack(fields, blobs)))
    return events


def _view(mapped: Any, size: int) -> Any:
    view = memoryview(mapped)[mapped.tell() :][:size]
    if len(view) != size:
        raise EOFError
    mapped.seek(size, io.SEEK_CUR)
    return view
