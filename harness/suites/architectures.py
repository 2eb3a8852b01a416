"""Real architectures as torch cases, built small by their libraries' own code. The host imports none of those."""

import ast
import functools
from pathlib import Path

from harness.case.types import Call, Case, Location
from harness.models.kinds import KINDS
from harness.suites.architecture_inputs import Inputs
from harness.suites.architecture_table import FAMILIES

NAME = "architectures"
_LIBRARIES = ("timm", "torchvision", "transformers")


def architecture_cases() -> list[Case]:
    """They have no golden. A run computes it, since the libraries' code changes from release to release."""
    return [_case(family, name, *row) for family, rows in FAMILIES.items() for name, row in rows.items()]


def _case(family: str, name: str, built: str, inputs: Inputs) -> Case:
    """Its source stands alone, so it can be pasted into a case or a report."""
    libraries = [library for library in _LIBRARIES if f"{library}." in built]
    imports = "\n".join(["from typing import Any\n", *(f"import {each}" for each in sorted(["torch", *libraries]))])
    parts = [imports, _definitions()["seeded"], _definitions()[built.partition("(")[0]]]
    path = Path(NAME, family, name)
    return Case(
        location=Location(path.as_posix(), path, path, suite=NAME),
        title=f"The architecture {name}, from {libraries[0]}",
        model=KINDS["torch"].from_text("\n\n\n".join([*parts, f"def Model():\n    return {built}\n"])),
        calls=tuple(map(Call, inputs.calls())),
        targets=(),
        dims=inputs.dims,
        axes=inputs.axes,
        tags=tuple(libraries),
    )


@functools.cache
def _definitions() -> dict[str, str]:
    text = Path(__file__).with_name("architecture_models.py").read_text(encoding="utf-8")
    found = (node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef | ast.ClassDef))
    return {node.name: ast.get_source_segment(text, node) or "" for node in found}
