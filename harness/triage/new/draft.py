"""A case from a model file and inputs, still without its golden."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import onnx

from harness.case import document, golden, models
from harness.case.data_sets import read_data_set
from harness.case.discover import locate
from harness.case.document import Invalid
from harness.case.types import Call, Case, Model, Target
from harness.errors import CaseError, HarnessError, UsageError, unknown
from harness.execute.executor import Executor, Skip
from harness.execute.trials import EAGER
from harness.triage.new.generated import generate_inputs
from harness.triage.new.given import read_inputs
from harness.wire.values import dtype_name

_USUAL_SIZES = (8, 32, 224)


def drafts(
    executor: Executor, path: Path, targets: Sequence[Target], specs: Sequence[str], sizes: dict[str, int]
) -> Iterator[Case]:
    """The case, and in case no oracle can run that, the same with larger symbolic sizes."""
    folders = [Path(spec) for spec in specs if Path(spec).is_dir()]
    specs = [spec for spec in specs if not Path(spec).is_dir()]
    if path.is_dir():
        path, folders = _model_and_data_sets(path)
    model = _read_model(path)
    for target in targets:
        if model.kind not in target.steps[0].backend.takes:
            raise UsageError(f"{target.steps[0].name} cannot take a model of kind {model.kind!r}")
    case = Case(locate(path), f"{path.stem} on {targets[0].label}", model, (), tuple(targets))
    given = read_inputs(specs, list(model.signature.inputs) or _parameters(model))
    if model.kind != "onnx":
        yield replace(case, calls=tuple(Call(_complete(executor, case, inputs)) for inputs in given))
        return
    proto = onnx.load(model.path, load_external_data=False) if model.path else models.proto_of(model)
    symbols = {size for kind in model.signature.inputs.values() for size in kind.shape or () if isinstance(size, str)}
    for name in set(sizes) - symbols:
        raise UsageError("--dim: " + unknown("size", name, sorted(symbols)))
    pairs = [read_data_set(folder, proto) for folder in folders] or [(inputs, {}) for inputs in given]
    for inputs, _ in pairs:
        _hold_to_graph(model, inputs)
    earlier = None
    for usual in _USUAL_SIZES:
        calls = tuple(Call(generate_inputs(proto, inputs, sizes, usual), outputs or None) for inputs, outputs in pairs)
        shapes = [getattr(value, "shape", None) for value in calls[0].inputs.values()]
        if shapes != earlier:
            yield replace(case, calls=calls)
        earlier = shapes


def _model_and_data_sets(folder: Path) -> tuple[Path, list[Path]]:
    is_data_set = folder.absolute().name.startswith("test_data_set")
    home = folder.absolute().parent if is_data_set else folder
    found = [home / "model.onnx"] if (home / "model.onnx").is_file() else sorted(home.glob("*.onnx"))
    if len(found) != 1:
        raise UsageError(f"{home} must hold model.onnx, or just one .onnx file")
    numbered = sorted(home.glob("test_data_set_*"), key=lambda path: (len(path.name), path.name))
    return found[0], [folder] if is_data_set else numbered


def _read_model(path: Path) -> Model:
    if path.suffix.lower() != ".py":
        return models.model_from_file(path)
    source = document.read_text(path).replace("\r\n", "\n")
    is_rpc = re.search(r"^def main\b", source, re.MULTILINE) and "rpc" in source
    try:
        return models.python_model("rpc" if is_rpc else "torch", source)
    except Invalid as error:
        raise CaseError(path, error.line, str(error)) from error


def _parameters(model: Model) -> list[str]:
    """Of the last `forward` or `main` in the source: a model's parts are defined before it."""
    tree = ast.parse(model.text or "") if model.is_code else ast.Module([], [])
    functions = [n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef) and n.name in ("forward", "main")]
    last = max(functions, key=lambda function: function.lineno, default=None)
    return [argument.arg for argument in last.args.args if argument.arg != "self"] if last else []


def _complete(executor: Executor, case: Case, given: dict[str, Any]) -> dict[str, Any]:
    if case.model.kind == "rpc":
        return given
    try:
        run = executor.run(golden.with_tensors(replace(case, calls=(Call(given),))), EAGER, None, 300, "inspect_model")
    except Skip as reason:
        raise HarnessError(str(reason)) from reason
    if run.seen.stopped:
        raise HarnessError(f"the model cannot be inspected: {run.seen.stopped.message}")
    return dict(run.told["answer"]) | given


def _hold_to_graph(model: Model, inputs: dict[str, Any]) -> None:
    declared = model.signature.inputs | model.signature.overridable
    for name, value in inputs.items():
        if name not in declared:
            raise UsageError(unknown("input", name, declared))
        if hasattr(value, "shape") and (misfit := declared[name].misfit(_dtype(value), value.shape)):
            raise UsageError(f"the graph declares {name!r} {misfit}")


def _dtype(value: Any) -> str:
    return value.dtype if isinstance(value.dtype, str) else dtype_name(value)
