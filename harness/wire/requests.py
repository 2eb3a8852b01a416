"""What the host tells a worker: once which backend to load, then each job. This module must work without numpy."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from harness.wire.events import Artifact


class Launch(NamedTuple):
    """The part of a backend's description that a worker needs before it can import anything of it."""

    home: str
    """The dotted name of the backend's package."""
    folder: str
    """Where the host has that package. The environment under test need not have it."""
    imports: list[str]
    packages: dict[str, list[str]]
    """Each package whose version is reported, and the distributions that it may be installed as."""
    self_reporting: list[str]
    gives: str | None
    needs_seeding: bool
    either: list[str]


@dataclass
class Request:
    """One job."""

    model: Artifact
    calls: list[dict[str, Any]]
    """The inputs of each call."""
    input_names: list[str] = field(default_factory=list)
    output_names: list[str] = field(default_factory=list)
    """An ONNX graph's inputs and outputs in order, for backends that know them by position."""
    example: int = 0
    """The call whose inputs an exporter is shown."""
    dims: dict[str, tuple[int, int, int]] = field(default_factory=dict)
    axes: dict[str, dict[int, str]] = field(default_factory=dict)
    """For each input, or part of a nested one by its path, the axes that follow one of `dims`."""
    settings: dict[str, Any] = field(default_factory=dict)
    """The keys beside the model, such as `train`."""
    source_file: str | None = None
    siblings: list[str] = field(default_factory=list)
    """The files beside that one which a Python model may import."""
    weights: dict[str, Any] = field(default_factory=dict)
    options: dict[str, Any] = field(default_factory=dict)
    has_ops: list[str] = field(default_factory=list)
    lacks_ops: list[str] = field(default_factory=list)
    device: str = "cpu"
    gpus: list[str] = field(default_factory=list)
    """Those that the job sees, by the machine's names for them."""
    jobs_per_gpu: int = 0
    """How many jobs may make their calls on one of them at a time."""
    cache: str = ""
    """A folder that outlives the job."""
    task: str | None = None
    """A function of the backend to call in place of running the model."""
    measures: bool = False
    """Report what the job costs, in place of its outputs."""
    watched: list[str] = field(default_factory=list)
    """Inputs whose content after each call is reported."""
    bug_packages: list[str] = field(default_factory=list)
    """Their versions are reported beside the backend's own."""

    def as_data(self) -> dict[str, Any]:
        """Without what is empty, as it is by default."""
        return {
            **{key: value for key, value in vars(self).items() if value},
            "model": list(self.model),
            "calls": self.calls,
        }
