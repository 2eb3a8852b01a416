"""From a `Case` to its files. What is small goes inline, and the rest lies with the fixtures."""

import hashlib
import io
import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import yaml

from harness import catalog
from harness.case import dtypes, golden
from harness.case.discover import is_case_file, locate
from harness.case.tensors import Fill, Symbolic, TensorFile, materialize
from harness.case.types import Bug, Call, Case, Declared, Location, Model, Signature, Symptom, Target, Tolerance
from harness.errors import HarnessError, UsageError
from harness.files import is_same_file, refuse_to_overwrite, write_atomically
from harness.format.calls import like
from harness.format.document import Node
from harness.format.load import load_text
from harness.models.kinds import kind_of
from harness.wire.values import EXTENDED, dtype_name, leaves

INLINE_ELEMENTS = 128


class Flow(dict[str, Any]):
    """A mapping written on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def _text(self, text: str) -> yaml.Node:
        misread = Node(text, 0).plain() != text
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else '"' if misread else None)

    def _list(self, items: list[Any]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", items, not any(isinstance(i, dict) for i in items))


_Dumper.add_representer(str, _Dumper._text)
_Dumper.add_representer(list, _Dumper._list)
_Dumper.add_representer(Flow, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True))


@dataclass
class Files:
    location: Location
    content: dict[Path, bytes | Path] = field(default_factory=dict)
    follow: bool = False
    """Refer to the model where it lives, though it could be copied."""
    inputs: Sequence[Path] = ()
    """The command's own, whose names a fixture must not take."""

    def add(self, suffix: str, content: bytes | Path) -> str:
        path = Path(f"{self.location.fixture_stem}.{suffix}")
        if not (isinstance(content, Path) and path.exists() and path.samefile(content)):
            if any(is_same_file(path, each) for each in self.inputs):
                return self.add(f"reduced.{suffix}", content)
            self.content[path] = content
        return relative(path, self.location.path)

    def model(self, model: Model) -> dict[str, str]:
        kind = kind_of(model)
        if model.module:
            root = {"root": relative(model.source_file.parent, self.location.path)} if model.source_file else {}
            return {"module": model.module, **root}
        if self.follow and model.home:
            return {"file": relative(model.home, self.location.path)}
        if model.source_file and model.weight_files:  # it was given in memory, and lies in a temporary folder
            return {
                "file": [self.add(f"model/{each.name}", each) for each in (*model.weight_files, model.source_file)][-1]
            }
        if model.source_file and (model.siblings or "__file__" in (model.text or "")):
            return {"file": relative(model.source_file, self.location.path)}  # it needs what lies beside it
        if (text := kind.as_text(model)) is not None:
            return {kind.name: text}
        if model.path is None:
            return {"file": self.add(kind.suffixes[0][1:], model.data or b"")}
        if not model.weight_files:
            return {"file": self.add(model.path.suffix[1:], model.path)}
        for weights in model.weight_files:  # they keep their names, which the model holds
            self.add(f"model/{weights.relative_to(model.path.parent)}", weights)
        return {"file": self.add(f"model/{model.path.name}", model.path)}

    def tensor(self, value: Any, declared: Declared, symbolic: Symbolic, path: str = "") -> Any:
        is_nested = isinstance(value, list | tuple | dict)
        if is_nested and any(hasattr(leaf, "shape") for leaf in leaves({"": value}).values()):
            pairs = value.items() if isinstance(value, dict) else enumerate(value)
            parts = {key: self.tensor(item, Declared(), symbolic, f"{path}.{key}") for key, item in pairs}
            form = "sequence" if isinstance(value, list) else type(value).__name__
            return {form: parts if form == "dict" else list(parts.values())}
        axes = symbolic.get(path, {})
        if isinstance(value, Declared):
            stated = {"dtype": value.dtype, "shape": None if value.shape is None else list(value.shape)}
            return Flow({key: each for key, each in stated.items() if each is not None})
        value = materialize(value) if isinstance(value, TensorFile) else value
        if not isinstance(value, np.ndarray | Fill):
            return Flow(value=_plain(value))
        shape = [axes.get(axis, size) for axis, size in enumerate(value.shape)]
        if isinstance(value, Fill):
            more = {"seed": value.seed} if value.fill in ("normal", "uniform") else {}
            bounds = {"range": list(value.range)} if value.range else {}
            return Flow(dtype=value.dtype, shape=shape, fill=value.fill, **bounds, **more)
        dtype = dtype_name(value)
        if value.size > INLINE_ELEMENTS:
            suffix, data = _tensor_file(value)
            name = hashlib.sha256(data).hexdigest()[:8]  # so that it never replaces another tensor
            return Flow(file=self.add(f"{name}.{suffix}", data), **({"shape": shape} if axes else {}))
        elements = [dtypes.plain(item, dtype) for item in value.reshape(-1)]
        if (declared.dtype, declared.shape) == (dtype, value.shape):
            return elements
        return Flow(dtype=dtype, shape=shape, data=elements)

    def symptom(self, symptom: Symptom, case: Case) -> dict[str, Any]:
        plain = ("kind", "stage", "call", "output", "message", "library", "times")
        keys = {key: getattr(symptom, key) for key in plain}
        if got := symptom.got:
            call = case.calls[(symptom.call or 1) - 1]
            right = call.inputs_after | (call.expect or {})
            tensors = {name: self._answer(value, right.get(name), got.varies) for name, value in got.outputs.items()}
            keys |= {"got": "varies", "where": tensors} if got.varies else {"got": tensors}
        keys = {key: value for key, value in keys.items() if value}
        return keys if "message" in keys else Flow(keys)

    def _answer(self, value: Any, right: Any, is_mask: bool) -> Any:
        if is_mask and isinstance(value, np.ndarray) and value.size <= INLINE_ELEMENTS:
            return value.reshape(-1).astype(int).tolist()
        # Without a dtype, only numbers of these read back as they were wherever the golden lies.
        is_plain = like(right).dtype in ("float32", "int64") and like(right) == like(value)
        return self.tensor(value, like(right) if is_plain else Declared(), {})

    def store(self) -> None:
        for file, content in self.content.items():
            write_atomically(file, content)


def as_yaml(data: Any, width: int = 116) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, width=width, allow_unicode=True)


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if value is None or isinstance(value, bool | int | float | str):
        return value
    raise HarnessError(f"a case cannot hold a {type(value).__name__} inside a plain value")


def _tensor_file(array: Any) -> tuple[str, bytes]:
    if dtype_name(array) in (*EXTENDED, "string"):
        return "pb", onnx.numpy_helper.from_array(array).SerializeToString()
    buffer = io.BytesIO()
    np.save(buffer, array, allow_pickle=False)
    return "npy", buffer.getvalue()


def relative(path: Path, case_path: Path) -> str:
    return Path(os.path.relpath(path, case_path.parent)).as_posix()


def target_as_data(target: Target, case_path: Path, mapping: Any = Flow) -> Any:
    options = [step.options | {n: relative(file, case_path) for n, file in step.files.items()} for step in target.steps]
    if target.label != Target.of(*target.steps).label:
        options[-1]["label"] = target.label
    steps = [{name: mapping(own)} if own else name for name, own in zip(target.names, options, strict=True)]
    return steps[0] if len(steps) == 1 else steps


def tolerance_as_data(tolerance: Tolerance) -> Flow:
    stated = {key: getattr(tolerance, key) for key in ("rtol", "atol", "signed_zero")}
    return Flow({key: value for key, value in stated.items() if value is not None and value is not False})


def _cost_as_data(case: Case) -> Flow | None:
    if not (cost := case.cost):
        return None
    is_implied = all(step.backend.package == cost.package for target in case.targets for step in target.steps)
    return Flow(than=cost.than, **({} if is_implied else {"package": cost.package}), **cost.limits)


def bug_as_data(bug: Bug, case: Case, files: Files) -> dict[str, Any]:
    symptoms = [files.symptom(symptom, case) for symptom in bug.symptoms]
    steps = case.target(bug.target).steps
    keys = {
        "target": bug.target if len(case.targets) > 1 else None,
        "package": bug.package if len(steps) > 1 or bug.package != steps[0].backend.package else None,
        **{key: getattr(bug, key) for key in (*bug.range, "python", "varies", "processor")},
        "requires": list(bug.requires),
        "platforms": list(bug.platforms),
        "device": bug.device if bug.device != "cpu" else None,
        "source": list(bug.sources) if bug.sources != case.sources else None,
        "symptom": symptoms[0] if len(symptoms) == 1 else symptoms,
    }
    return {key: value for key, value in keys.items() if value}


def _is_small(value: Any) -> bool:
    return (
        value.size <= INLINE_ELEMENTS if isinstance(value, np.ndarray) else not isinstance(value, list | tuple | dict)
    )


def _as_sweep(case: Case) -> Case | None:
    """The case with its calls at min, opt and max, if `dims` and one `inputs` say all that those calls do."""
    if not case.dims or case.bugs or any(call.raises or call.inputs_after for call in case.calls):
        return None

    def sizes_of(call: Call) -> tuple[int | None, ...]:
        fills = {path: value for path, value in leaves(call.inputs).items() if isinstance(value, Fill)}
        sizes = {dim: fill.shape[axis] for path, fill in fills.items() for axis, dim in case.axes.get(path, {}).items()}
        return tuple(map(sizes.get, case.dims))

    calls = {sizes_of(call): call for call in case.calls}
    wanted = dict.fromkeys(zip(*case.dims.values(), strict=True))
    if len(calls) < len(case.calls) or calls.keys() != wanted.keys():
        return None
    spell = Files(case.location).tensor
    first, *others = ({n: spell(v, Declared(), case.axes, n) for n, v in call.inputs.items()} for call in case.calls)
    return replace(case, calls=tuple(calls[sizes] for sizes in wanted)) if all(o == first for o in others) else None


def _axes_beside_calls(case: Case, call: Call) -> Symbolic:
    """There, a name in a generated tensor's shape stands for its opt size. Any other size is written as a number."""
    fills = {path: value for path, value in leaves(call.inputs).items() if isinstance(value, Fill)}
    return {
        path: {
            axis: dim for axis, dim in axes.items() if path not in fills or fills[path].shape[axis] == case.dims[dim][1]
        }
        for path, axes in case.axes.items()
    }


def _document(case: Case, files: Files, recorded: bool, is_sweep: bool) -> dict[str, Any]:
    # A followed graph may come to declare other types, which must not give the same numbers another meaning.
    signature = Signature() if files.follow else case.model.signature

    def tensors(values: dict[str, Any], declared: dict[str, Declared], axes: Any) -> dict[str, Any]:
        return {n: files.tensor(v, declared.get(n, Declared()), axes, n) for n, v in values.items()}

    def call_keys(call: Call) -> dict[str, Any]:
        keys = {
            "inputs": tensors(call.inputs, signature.inputs, case.axes if is_sweep else _axes_beside_calls(case, call)),
            "expect": None if recorded else tensors(call.expect or {}, signature.outputs, {}),
            "raises": call.raises,
            "inputs_after": tensors(call.inputs_after, {}, {}),
        }
        return {key: value for key, value in keys.items() if value}

    model, calls = files.model(case.model), list(map(call_keys, case.calls))
    keys = {
        "title": case.title,
        "source": case.sources[0] if len(case.sources) == 1 else list(case.sources),
        "notes": case.notes,
        "tags": list(case.tags),
        "model": model | case.model.settings,
        "dims": {name: list(sizes) for name, sizes in case.dims.items()},
        **(calls[0] if is_sweep or (len(calls) == 1 and not case.dims) else {"calls": calls}),
        "oracles": [] if recorded else list(case.oracles),
        "tolerance": tolerance_as_data(case.tolerance),
        "cost": _cost_as_data(case),
        "cpu_only": case.cpu_only,
        "timeout": case.timeout,
        "backends": [target_as_data(target, files.location.path) for target in case.targets],
        "bugs": [bug_as_data(bug, case, files) for bug in case.bugs],
    }
    return {key: value for key, value in keys.items() if value}


def refuse_as_output(path: Path, force: bool, inputs: Sequence[Path] = ()) -> None:
    """Before any work, for the case that a command will write."""
    if not is_case_file(path.name):
        raise UsageError(f"-o {path}: a case file ends in .yaml")
    refuse_to_overwrite(path, force=force, inputs=inputs)


def write_case(
    case: Case,
    path: Path,
    oracles: dict[str, str],
    force: bool = False,
    follow: bool = False,
    inputs: Sequence[Path] = (),
) -> Case:
    """Write a case whose expectations are in place, and return it as it loads.

    `oracles` gave those expectations; with none, the case's `origin` did. `follow`: make no copy of the model.
    """
    refuse_as_output(path, force)
    files = Files(locate(path), follow=follow, inputs=inputs)
    sweep = _as_sweep(case)
    case = sweep or case
    expected = [value for call in case.calls for value in (call.expect or {}).values()]
    origin = "" if oracles else case.origin
    # Only a recorded golden goes stale with its model, and says which file it came from.
    must_record = follow or case.model.module or origin or case.weights or sweep
    recorded = bool(expected) and bool(must_record or not all(map(_is_small, expected)))
    backends = tuple(name for name in oracles if expected and name in catalog.names())
    text = as_yaml(_document(replace(case, oracles=backends), files, recorded, bool(sweep)))
    refuse_to_overwrite(*files.content, *([files.location.golden] if recorded else []), force=force)
    files.store()
    if (
        files.content
        or case.model.source_file
        or follow
        or any(step.files for target in case.targets for step in target.steps)
    ):
        path.parent.mkdir(parents=True, exist_ok=True)  # the case names them by way of its own folder
    written = load_text(text, files.location)
    if recorded:
        outputs = [call.expect for call in golden.with_tensors(case).calls]
        made = replace(golden.made_for(written, oracles, outputs, case.weights), origin=origin)
        write_atomically(files.location.golden, golden.encode(made))
    write_atomically(path, text)  # last, so that a case never lacks its fixtures
    return written
