"""The kinds of model."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from harness.case import limits
from harness.case.source import read_text
from harness.case.types import Model, Target
from harness.catalog import Entry
from harness.errors import HarnessError, UsageError, unknown
from harness.models.dist import Dist
from harness.models.kind import Kind
from harness.models.onnx import Onnx
from harness.models.python import Python
from harness.models.rpc import Rpc
from harness.models.torch import Torch
from harness.text import listed

KINDS: dict[str, Kind] = {kind.name: kind for kind in (Onnx(), Torch(), Rpc(), Dist())}
SETTINGS: dict[str, tuple[str, type[bool] | range]] = {
    "train": ("Beside `torch`: build it in training mode.", bool),
    "world_size": ("Beside `rpc` or `dist`: the number of ranks, 2 by default.", range(1, limits.WORLD_SIZE + 1)),
}
_BY_SUFFIX = {suffix: kind for kind in KINDS.values() for suffix in kind.suffixes}
SUFFIXES = (*_BY_SUFFIX, ".py")


def kind_of(model: Model) -> Kind:
    return KINDS[model.kind]


def first_kind(backend: Entry) -> Kind:
    """The kind to try a backend with, where there is no model to go by."""
    if backend.broken or backend.takes[0] not in KINDS:
        raise HarnessError(backend.broken or f"{backend.name}: " + unknown("kind of model", backend.takes[0], KINDS))
    return KINDS[backend.takes[0]]


def model_from_file(path: Path, targets: Sequence[Target]) -> Model:
    """A Python file is of the kind that its targets take."""
    if path.suffix.lower() not in SUFFIXES:
        raise UsageError(f"{path}: a model file must be {listed(SUFFIXES, 'or')}")
    if not path.is_file():
        raise UsageError(f"{path} does not exist")
    if path.suffix.lower() != ".py":
        return replace(_BY_SUFFIX[path.suffix.lower()].from_file(path), home=path.absolute())
    source, pythons = read_text(path), [kind for kind in KINDS.values() if isinstance(kind, Python)]
    taken = [kind for kind in pythons if all(target.steps[0].backend.can_take(kind.name) for target in targets)]
    kind = max(taken or pythons, key=lambda kind: kind.claims(source))
    return replace(kind.from_python_file(path), home=path.absolute())
