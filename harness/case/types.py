"""A loaded case."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from harness import catalog
from harness.backend_kit.description import normalized
from harness.case import links, patterns
from harness.case.tensors import Symbolic, TensorFile
from harness.wire.values import leaves

COSTS = ("time", "load", "memory", "size")
# In the order in which they apply.
KINDS = ("timeout", "crash", "error", "no-error", "invalid-model", "outputs", "dtype", "shape", "value", *COSTS)
ANSWER_KINDS = ("dtype", "shape", "value")
"""Those in which an output has a wrong answer."""
OPS_OPTIONS = ("has_ops", "lacks_ops")
"""Assertions that the harness adds to a backend's own options."""
NOT_A_BUG = "not-a-bug"
"""The tag of a case that runs as any other, and is counted nowhere as a bug."""
STAGES = ("load", "export", "analyse", "declutter", "convert", "optimize", "build", "check", "run")
Range = dict[str, str | None]
"""A bug's `introduced`, `first_seen`, `last_seen` and `fixed`."""
_THINGS = r"(?i)box|detect|object|proposal|candidate|instance|region|roi|face|track|point|node|edge|item|tag|count"
_NO_MESSAGE = "qzj"
"""A regex that finds this, such as `.*`, says nothing of an error."""


@dataclass(frozen=True)
class Declared:
    """What an ONNX graph says of an input or output. A size is a number, a symbol or unknown."""

    dtype: str | None = None
    shape: tuple[int | str | None, ...] | None = None

    @property
    def counts_things(self) -> bool:
        """Whether its first size is named for things that may be missing, such as `boxes`."""
        first = (self.shape or (None,))[0]
        return isinstance(first, str) and bool(re.search(_THINGS, first))

    def misfit(self, dtype: str | None, shape: tuple[Any, ...]) -> str | None:
        if self.dtype not in (None, dtype):
            return f"as {self.dtype}, not {dtype}"
        if self.shape is None:
            return None
        sizes_fit = all(want == got or not isinstance(want, int) for want, got in zip(self.shape, shape, strict=False))
        return (
            None if sizes_fit and len(self.shape) == len(shape) else f"with shape {list(self.shape)}, not {list(shape)}"
        )


@dataclass(frozen=True)
class Signature:
    inputs: dict[str, Declared] = field(default_factory=dict)
    outputs: dict[str, Declared] = field(default_factory=dict)
    overridable: dict[str, Declared] = field(default_factory=dict)
    """Inputs that have an initializer, and so need no value."""
    places: tuple[str, ...] = ()
    """The outputs in order. One may come twice, as where a torch model returns a tensor twice."""

    def misshapen(self, outputs: dict[str, Any]) -> tuple[str, str] | None:
        """The first of these outputs whose shape is not the declared one, and how the two differ."""
        for name, declared in self.outputs.items():
            value = outputs.get(name)
            if isinstance(value, np.ndarray) and (misfit := declared.misfit(declared.dtype, value.shape)):
                return name, misfit
        return None


@dataclass(frozen=True)
class Model:
    kind: str
    """A key of `harness.models.kinds.KINDS`."""
    text: str | None = None
    """ONNX text or Python source."""
    data: bytes | None = None
    """A serialized ONNX model or exported program."""
    path: Path | None = None
    """An .onnx or .pt2 file."""
    weight_files: tuple[Path, ...] = ()
    signature: Signature = field(default_factory=Signature)
    imports: tuple[str, ...] = ()
    """The top-level modules that its Python imports, less the standard library."""
    settings: dict[str, Any] = field(default_factory=dict)
    """The keys that stand beside it under `model`, such as `train`."""
    source_file: Path | None = None
    """Where its Python was read from."""
    siblings: dict[str, str] = field(default_factory=dict)
    """The modules beside that file that it imports: each one's path from there, and its text."""
    home: Path | None = None
    """The file that a case or a command named, of whatever kind."""
    module: str | None = None
    """In place of that, `package.module:name`. Its text then imports it, from the folder of `source_file` if any."""

    @property
    def size(self) -> int:
        """In bytes, of a serialized one with its weights."""
        return sum(file.stat().st_size for file in (self.path, *self.weight_files) if file) or len(self.data or b"")

    @functools.cached_property
    def path_for_backends(self) -> Path | None:
        return self.path and links.without_links(self, self.path, self.weight_files)


@dataclass(frozen=True)
class Call:
    """Values are arrays, tensors still to be generated or read (`harness.case.tensors`), or plain Python values."""

    inputs: dict[str, Any]
    expect: dict[str, Any] | None = None
    raises: str | None = None
    inputs_after: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Tolerance:
    rtol: float | None = None
    atol: float | None = None
    signed_zero: bool = False
    defaults: dict[str, tuple[float, float]] = field(default_factory=dict)
    """A lossy target's own (rtol, atol) by dtype, in place of the usual ones. The case's values still come first."""
    outputs: dict[str, list[Any]] = field(default_factory=dict, compare=False)
    """After a quantizer, where no tolerance is given: each element's atol, for each shape of each output."""

    def on(self, target: Target) -> Tolerance:
        """A step's own `tolerance` comes before the case's. Of several, the loosest holds."""
        own = [step.tolerance for step in target.steps]
        stated = {key: [each[key] for each in own if key in each] for key in ("rtol", "atol", "signed_zero")}
        changes = {key: (min if key == "signed_zero" else max)(values) for key, values in stated.items() if values}
        loosest: dict[str, tuple[float, float]] = {}
        for step in target.steps:
            for dtype, (rtol, atol) in step.backend.tolerances_with(step.options).items():
                before = loosest.get(dtype, (0, 0))
                loosest[dtype] = max(before[0], rtol), max(before[1], atol)
        return replace(self, defaults=loosest, **changes) if changes or loosest != self.defaults else self


@dataclass(frozen=True)
class Cost:
    package: str
    than: str
    """The release of the package that the costs are ratios to."""
    limits: dict[str, float]
    """The largest ratio that passes, for some of `COSTS`."""


@dataclass(frozen=True)
class Step:
    name: str
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def backend(self) -> catalog.Entry:
        return catalog.backend(self.name)

    @property
    def files(self) -> dict[str, Path]:
        """The options that name a file."""
        return {name: value for name, value in self.options.items() if isinstance(value, Path)}

    @property
    def tolerance(self) -> dict[str, Any]:
        return {} if "tolerance" in self.backend.options else self.options.get("tolerance", {})

    @property
    def own_options(self) -> dict[str, Any]:
        """As the backend is given them: a file as text, and without the harness's own."""
        ours = {*OPS_OPTIONS, "tolerance"} - set(self.backend.options)
        own = {name: value for name, value in self.options.items() if name not in ours}
        return own | {name: str(file) for name, file in self.files.items()}

    def with_files_of(self, targets: Iterable[Target]) -> Step:
        """For an oracle: without the library that a target of its backend loads, it could not run the model."""
        found = next((own.files for each in targets for own in each.steps if own.name == self.name and own.files), None)
        return Step(self.name, self.options | found) if found else self


@dataclass(frozen=True)
class Target:
    label: str
    steps: tuple[Step, ...]
    unasked: tuple[tuple[int, str], ...] = field(default=(), compare=False)
    """The options that were added to run it as it ships: each one's step and name."""

    @staticmethod
    def of(*steps: Step) -> Target:
        return Target("+".join(step.name for step in steps), steps)

    @property
    def names(self) -> list[str]:
        return [step.name for step in self.steps]

    def without(self, *unasked: tuple[int, str]) -> Target:
        steps = tuple(
            Step(step.name, {name: value for name, value in step.options.items() if (at, name) not in unasked})
            for at, step in enumerate(self.steps)
        )
        return Target(self.label, steps, tuple(each for each in self.unasked if each not in unasked))

    def package_name(self, distribution: str) -> str:
        """The one name for a distribution and for those that share its version numbers."""
        name = normalized(distribution)
        return next((step.backend.aliases[name] for step in self.steps if name in step.backend.aliases), name)

    def distributions(self, package: str) -> list[str]:
        return list(dict.fromkeys(name for step in self.steps for name in step.backend.distributions(package)))


@dataclass(frozen=True, eq=False)
class Got:
    """A wrong answer."""

    outputs: dict[str, Any]
    """Each is a value as in a call, or a `Declared` where only the dtype or shape is given."""
    varies: bool = False
    """`outputs` then holds masks of the elements that may be wrong, or is empty if any may be."""


@dataclass(frozen=True)
class Symptom:
    kind: str
    stage: str | None = None
    output: str | None = None
    message: str | None = None
    call: int | None = None
    """From 1."""
    got: Got | None = None
    library: str | None = None
    times: float | None = None
    """Of a cost: about this ratio."""

    @property
    def lacks(self) -> str | None:
        """For a draft, which fits any failure of its kind: the key that would tell one bug from another."""
        if self.kind in ("error", "invalid-model"):
            return "message" if self.message is None or patterns.search(self.message, _NO_MESSAGE) else None
        if self.kind in ANSWER_KINDS and not (self.got and self.got.outputs):
            return "where" if self.got and self.kind == "value" else "got"
        return "times" if self.kind in COSTS and self.times is None else None


@dataclass(frozen=True)
class Bug:
    symptoms: tuple[Symptom, ...]
    target: str
    package: str
    introduced: str | None = None
    fixed: str | None = None
    last_seen: str | None = None
    python: str | None = None
    requires: tuple[str, ...] = ()
    varies: str | None = None
    device: str = "cpu"
    platforms: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    line: int = 1
    first_seen: str | None = None
    processor: str | None = None
    """Where its cost was seen. Another processor need not show it."""

    @property
    def is_cost(self) -> bool:
        return all(symptom.kind in COSTS for symptom in self.symptoms)

    @property
    def range(self) -> Range:
        return {key: getattr(self, key) for key in ("introduced", "first_seen", "last_seen", "fixed")}


@dataclass(frozen=True)
class Location:
    id: str
    path: Path
    fixture_stem: Path
    clash: Path | None = None
    """An earlier file with the same id."""
    suite: str | None = None
    """The name of the suite that made it, for a case that has no file."""

    @property
    def golden(self) -> Path:
        return self.fixture_stem.with_name(self.fixture_stem.name + ".golden.zip")

    @property
    def proof(self) -> Path:
        return self.fixture_stem.with_name(self.fixture_stem.name + ".proof.json")


@dataclass(frozen=True)
class Case:
    location: Location
    title: str
    model: Model
    calls: tuple[Call, ...]
    targets: tuple[Target, ...]
    example: int = 0
    """The call whose inputs an exporter is shown."""
    dims: dict[str, tuple[int, int, int]] = field(default_factory=dict)
    axes: Symbolic = field(default_factory=dict)
    tolerance: Tolerance = field(default_factory=Tolerance)
    bugs: tuple[Bug, ...] = ()
    timeout: float | None = None
    sources: tuple[str, ...] = ()
    notes: str = ""
    tags: tuple[str, ...] = ()
    cpu_only: str | None = None
    """Why its golden does not hold on a GPU."""
    oracles: tuple[str, ...] = ()
    """The backends whose answer `expect` is. None, where a person worked it out."""
    origin: str = ""
    """For a draft: the user's file that held its `expect`."""
    spares: tuple[Call, ...] = ()
    """For a draft: its call again with other symbolic sizes, which the model may not take."""
    corners: tuple[Call, ...] = ()
    """The same with sizes of 1 and 0."""
    weights: dict[str, Any] = field(default_factory=dict)
    """A torch model's state, once its golden has been read."""
    cost: Cost | None = None

    @property
    def id(self) -> str:
        return self.location.id

    @property
    def path(self) -> Path:
        return self.location.path

    @property
    def files(self) -> list[Path]:
        """Its own, and every file that it is made of."""
        model, named = self.model, (step.files.values() for target in self.targets for step in target.steps)
        siblings = [model.source_file.parent / name for name in model.siblings] if model.source_file else []
        parts = (part for call in self.calls for part in (call.inputs, call.expect or {}, call.inputs_after))
        tensors = [each.path for part in parts for each in leaves(part).values() if isinstance(each, TensorFile)]
        own = [self.path, self.location.golden, self.location.proof, model.path, model.home, model.source_file]
        return [*filter(None, own), *model.weight_files, *siblings, *tensors, *itertools.chain(*named)]

    @property
    def keywords(self) -> list[str]:
        """What `-k` finds it by, beside its id and its targets."""
        return [*self.tags, *(["cost"] if self.cost else [])]

    @property
    def needs_golden(self) -> bool:
        return any(call.expect is None and call.raises is None for call in self.calls)

    @property
    def has_live_golden(self) -> bool:
        """A cost needs large tensors, so its case need not store a golden. A run then asks an oracle."""
        return bool(self.cost) and self.needs_golden and not self.location.golden.exists()

    def has_cost_on(self, target: Target) -> bool:
        """On the case's own backends, whatever their options."""
        return bool(self.cost) and any(target.names == own.names for own in self.targets)

    def target(self, label: str) -> Target:
        return next(target for target in self.targets if target.label == label)

    def bugs_of(self, target: Target) -> list[Bug]:
        return [bug for bug in self.bugs if bug.target == target.label] if target in self.targets else []
