"""What a backend's `script.py` works with: it writes the lines that make its call in an exported script."""

from __future__ import annotations

import keyword
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from harness.backend_kit.literals import literal


@dataclass(frozen=True)
class Wrong:
    """How an output is wrong."""

    kind: str
    """outputs, dtype, shape or value."""
    index: int
    """Its place among the outputs."""
    expected: Any
    name: str = ""


@dataclass(frozen=True)
class Script:
    """What is known of the script that a step's lines go into."""

    options: Mapping[str, Any]
    versions: Mapping[str, str]
    """Where the failure was seen."""
    calls: Sequence[Mapping[str, Any]]
    """The inputs of each call that the script makes."""
    example: int = 0
    expected: Sequence[Any] = ()
    """The right outputs of the last call."""
    wrong: Wrong | None = None
    dims: Mapping[str, tuple[int, int, int]] = field(default_factory=dict)
    axes: Mapping[str, Mapping[int, str]] = field(default_factory=dict)
    free: Sequence[str] = ()
    """The inputs of an ONNX model whose declared shape has a size that is not a number."""
    source: str = ""
    """A Python model's text."""
    in_order: bool = True
    """Whether `inputs` holds a Python model's first parameters in order, and so can be passed by position."""
    kind: str = "onnx"
    """Of the model that the step is given."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """The keys that stand beside the case's model, such as `world_size`."""
    needs_engine: bool = False
    """The failure is in a network's values, so the script must run the engine where it would only build it."""

    def keywords(self, options: Mapping[str, Any] | None = None) -> str:
        """The step's options, or these, as the end of a call: `, a=1, b='x'`."""
        return "".join(
            f", {name}={literal(value)}"
            if name.isidentifier() and not keyword.iskeyword(name)
            else f", **{literal({name: value})}"
            for name, value in (self.options if options is None else options).items()
        )

    def is_before(self, package: str, version: str) -> bool:
        from packaging.version import Version

        return Version(self.versions[package]) < Version(version)


@dataclass(frozen=True)
class Lines:
    """A step's part of a script. Above it, `model` is the model, and `inputs` the example call's inputs by name."""

    imports: Sequence[str] = ()
    build: Sequence[str] = ()
    """Run once. A transform leaves what it gives in `model`."""
    call: Sequence[str] = ()
    """Run for each call. They leave in `outputs` an ONNX model's outputs in order, or what Python returned."""
    check: Sequence[str] | None = None
    """For an engine that is not run: an assertion on `Script.wrong`, in place of the usual one on `outputs`."""
    around: Sequence[str] = ("...",)
    """What the calls and the assertion stand inside, with `...` in their place."""
    environ: Mapping[str, str] = field(default_factory=dict)
    writes_files: bool = False
    """The script then works in a temporary folder."""
    needs_module: bool = False
    """`model` must be a `torch.nn.Module` even where the case has a plain function."""
    unmet: Sequence[str] = ()
    """After the calls: an assertion that fails with the words that the backend gave to `Job.unmet`."""
