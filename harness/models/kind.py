"""What the rest of the harness may ask of a kind of model."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from harness.case.types import Call, Case, Model, Step
from harness.errors import UsageError

Task = Callable[[Case, Step, str], Any]
"""Calls a function of an oracle's `run.py` on a case, and returns its answer."""


@dataclass(frozen=True)
class Given:
    """What the user gave `repro new` beside a model."""

    inputs: list[dict[str, Any]]
    """Some or all of each call's inputs."""
    data_sets: Sequence[Path]
    sizes: dict[str, int]


@dataclass(frozen=True)
class ModelLines:
    imports: list[str]
    lines: list[str]
    """The model's own text is one item."""
    reserved: frozenset[str] = frozenset()
    """Globals that the model's functions read, which the rest of the script must leave alone."""
    writes_files: bool = False


class Kind(ABC):
    name: str
    """Its key under `model`."""
    meaning: str
    """What that key holds."""
    is_code: bool
    """Python, which `--no-code` refuses. It declares no inputs, and its outputs are named by their place."""
    suffixes: tuple[str, ...] = ()
    """Of the files that `model: {file: ...}` takes, the serialized form first."""
    keys: tuple[str, ...] = ()
    """Those of `harness.models.kinds.SETTINGS` that may stand beside it. Steps with such an option are given them."""

    oracles: tuple[Step, ...]
    defined_by: str | None = None
    """What the first oracle is called, if it is right by definition."""
    runner: Step
    """The oracle that runs what a transform gave."""
    runner_title: str
    checker: Step | None = None
    """Its task `check` rejects an invalid model."""
    checker_title = ""
    checker_line = ""
    """The same check in an exported script."""
    packages: tuple[str, ...] = ()
    """What an exported script needs to make such a model, beside its backends."""

    control: str
    """The text of a model that doubles the two floats in `x`."""
    control_outputs: tuple[str, ...] = ("0",)
    """Their names, where the model declares none."""
    mistyped: tuple[str, ...] = ()
    """Texts of models that no backend can load, each for a slip of the pen."""
    template: str
    """The middle of a commented case that passes as it is."""

    @abstractmethod
    def from_text(self, text: str) -> Model:
        """Runs none of it. Raises `Invalid` with a line of the text."""

    def from_file(self, path: Path) -> Model:
        return Model(self.name, path=path.absolute())

    def from_data(self, data: bytes) -> Model:
        return Model(self.name, data=data)

    def claims(self, source: str) -> bool:
        """Whether a .py file looks like a model of this kind, where its targets leave a choice."""
        return False

    def why_irreducible(self, model: Model) -> str | None:
        return None

    def users_lines(self, model: Model) -> list[str]:
        """For a reduced model: where its nodes stood in the user's source, as `net.py:10`."""
        return []

    def takes_gradients(self, model: Model) -> bool:
        return False

    def gpus(self, model: Model) -> int:
        """How many a job needs."""
        return 1

    def as_text(self, model: Model) -> str | None:
        """For a case file. None where it is better kept as a file."""
        return model.text

    @abstractmethod
    def input_names(self, model: Model) -> list[str]:
        """In order, as far as they can be told without running it."""

    def parameters(self, case: Case, task: Task) -> list[str]:
        """The inputs that can be given by position, in order."""
        return self.input_names(case.model)

    def ops(self, model: Model) -> list[str]:
        """In order, as far as they can be told without running it."""
        return []

    def operators(self, model: Model) -> list[str]:
        """What a reader would look it up by."""
        return self.ops(model)

    def random_ops(self, model: Model) -> list[str]:
        """Those whose results differ from one backend to the next."""
        return []

    def with_fixed_noise(self, case: Case) -> Case:
        """The same case, if it has no such operator that can be replaced."""
        return case

    def step_edges(self, case: Case) -> list[str]:
        """The inner values on both sides of each operator that turns a small difference into a whole step."""
        return []

    def with_unrounded_sums(self, case: Case) -> Case | None:
        """The case as a backend with `skips_steps` computes it, if that differs."""
        return None

    def angle_inputs(self, case: Case) -> list[str]:
        """The inputs that are scaled and given to a sine, as positions and timesteps are."""
        return []

    def inner_names(self, model: Model) -> list[str]:
        """Names that an error message may quote and a reduction may change."""
        return []

    def draft_calls(self, case: Case, given: Given, task: Task) -> Iterator[Case]:
        """A new case with its calls and all their inputs; then with others, in case no oracle can run those."""
        yield replace(case, calls=tuple(map(Call, given.inputs)))

    def script_data(self, case: Case) -> ModelLines | None:
        """Lines that hold the model as bytes, for a kind whose text an old release may not read."""
        return None

    @abstractmethod
    def script_model(self, case: Case, needs_module: bool) -> ModelLines:
        """The part of an exported script that leaves the model in `model`."""

    @abstractmethod
    def spell(self, value: Any) -> str:
        """Python that gives an input or output of such a model."""

    def test_data(self, case: Case) -> dict[str, bytes]:
        raise UsageError("--test-data needs an ONNX model")

    def exposing_everything(self, case: Case) -> Case:
        """The case of one call, with the outputs that `reduce` needs an oracle's values of."""
        raise NotImplementedError

    def showing(self, case: Case, edges: Sequence[str]) -> Case:
        """The case with these inner values as outputs too, and no expectations."""
        raise NotImplementedError
