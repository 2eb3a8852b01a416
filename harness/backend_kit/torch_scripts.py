"""Lines that the scripts of torch backends have in common."""

from __future__ import annotations

import re
from typing import Any

from harness.backend_kit.literals import Source, literal
from harness.backend_kit.scripts import Script
from harness.wire.values import map_leaves


def _is_driven(script: Script) -> bool:
    return script.kind == "torch" and bool(
        re.search(r"(?m)^(def drive\b|drive *=|from .* import .*\bdrive\b)", script.source)
    )


def threads(script: Script) -> list[str]:
    """It goes with the imports, so that the model's source may overrule it, as in a job."""
    return [f"torch.set_num_threads({script.options['threads']})"] if "threads" in script.options else []


def keywords(script: Script) -> dict[str, Any]:
    """The options that are for the library's own call."""
    return {name: value for name, value in script.options.items() if name != "threads"}


def arguments(script: Script) -> str:
    return "*inputs.values()" if script.in_order else "**inputs"


def call(script: Script, function: str = "model") -> list[str]:
    if _is_driven(script):
        return [f"outputs = drive({function}, **inputs)"]
    line = f"outputs = {function}({arguments(script)})"
    has_gradients = script.kind == "torch" and ("grad" in script.source or "nn." in script.source)
    return ["with torch.no_grad():", f"    {line}"] if has_gradients else [line]


def example(script: Script) -> str:
    """The arguments with which an exporter is shown the example."""
    return "tuple(inputs.values())" if script.in_order else "(), kwargs=inputs"


def dynamic_shapes(script: Script) -> tuple[list[str], dict[str, Any]]:
    """Lines that make the `Dim`s, and the exporter's option that uses them."""
    if not script.dims and re.search(r"(?m)^export_shapes *=", script.source):
        return [], {"dynamic_shapes": Source("export_shapes")}
    sizes = {name: (low, high) for name, (low, _, high) in script.dims.items() if low < high}
    variables = {name: Source(f"dim{number or ''}") for number, name in enumerate(sizes)}

    def axes_of(path: str, _: Any) -> Any:
        return {axis: variables[dim] for axis, dim in script.axes.get(path, {}).items() if dim in sizes} or None

    shapes = {name: map_leaves(axes_of, value, name) for name, value in script.calls[script.example].items()}
    if (
        not any(dim in sizes for axes in script.axes.values() for dim in axes.values())
        or "dynamic_shapes" in script.options
    ):
        return [], {}
    lines = [
        f"{variables[name]} = torch.export.Dim({literal(name)}, min={low}, max={high})"
        for name, (low, high) in sizes.items()
    ]
    return lines, {"dynamic_shapes": shapes}


def export(script: Script, options: dict[str, Any]) -> list[str]:
    """They leave the exported program in `program`."""
    dims, shapes = dynamic_shapes(script)
    probe = [
        "probe, seen = copy.deepcopy(model), []  # to learn what drive passes to the model",
        "probe.register_forward_pre_hook(lambda _, *given: seen.append(given), with_kwargs=True)",
        "drive(probe, **copy.deepcopy(inputs))",
    ] * _is_driven(script)
    given = "*seen[0]" if probe else example(script)
    return [*dims, *probe, f"program = torch.export.export(model, {given}{script.keywords(shapes | options)})"]
