"""Digests that tie a stored golden or proof to its case.

Stored files depend on every byte that is hashed here, so the canonical form is this file's own, and names each field.
A new key may enter a digest only where a case uses it.
"""

import hashlib
import json
from typing import Any

import numpy as np

from harness.case.tensors import Fill, TensorFile, materialize
from harness.case.types import Bug, Case, Declared, Symptom
from harness.files import digest_of
from harness.wire.values import dtype_name, map_leaves


def model_digest(case: Case) -> str:
    """Of the model, inputs and dims alone: all that a golden depends on."""
    model = case.model
    files = filter(None, [model.path, *model.weight_files])
    content = model.module or (model.text.strip() if model.text is not None else model.data)
    inputs = [_tensors(call.inputs) for call in case.calls]
    parts = [model.kind, content, [digest_of(file) for file in files], inputs, sorted(case.dims.items())]
    # An rpc model's number of ranks is an option of its step, and enters the digest there.
    settings = sorted(model.settings.items()) if model.kind != "rpc" else []
    siblings = sorted((name, text.strip()) for name, text in model.siblings.items())
    return _digest(parts + [[key, value] for key, value in [("settings", settings), ("siblings", siblings)] if value])


def part_digests(case: Case) -> dict[str, str]:
    """For a model that lies outside its case, to say what has changed. Only `model_digest` says whether."""
    model = case.model
    if not (model.home or model.module):
        return {}
    parts: dict[str, Any] = {name: text.strip() for name, text in model.siblings.items()}
    if model.home:
        parts[model.home.name] = digest_of(model.path) if model.path else (model.text or "").strip()
    parts |= {file.name: digest_of(file) for file in model.weight_files}
    parts |= {"`module`": model.module, "`dims`": sorted(case.dims.items())}
    parts |= {f"`{key}`": value for key, value in model.settings.items()}
    parts["`inputs`"] = [_tensors(call.inputs) for call in case.calls]
    return {name: _digest(part)[:16] for name, part in parts.items()}


def proof_digest(case: Case, bug: Bug) -> str:
    """Of all that decides red and green for this bug. Titles, notes and the other bugs are free to change."""
    expected = [[_tensors(call.expect or {}), call.raises, _tensors(call.inputs_after)] for call in case.calls]
    target = case.target(bug.target)
    steps = [[step.name, json.dumps(step.options, sort_keys=True, default=digest_of)] for step in target.steps]
    releases = [bug.package, bug.introduced, bug.last_seen, bug.fixed, bug.python, sorted(bug.requires), bug.device]
    releases += [sorted(bug.platforms)] if bug.platforms else []
    symptoms = list(map(_symptom, bug.symptoms))
    tolerance: list[Any] = [case.tolerance.rtol, case.tolerance.atol, case.tolerance.signed_zero]
    tolerance += sorted(case.tolerance.on(target).defaults.items())
    cost = [[case.cost.package, case.cost.than, sorted(case.cost.limits.items())]] if case.cost else []
    return _digest([model_digest(case), expected, tolerance, case.timeout, steps, releases, symptoms, *cost])


def _symptom(symptom: Symptom) -> list[Any]:
    got = symptom.got and [symptom.got.varies, _tensors(symptom.got.outputs)]
    optional = [("call", symptom.call), ("got", got), ("library", symptom.library), ("times", symptom.times)]
    later = [[key, value] for key, value in optional if value]
    return [symptom.kind, symptom.stage, symptom.output, symptom.message, *later]


def _tensors(values: dict[str, Any]) -> list[Any]:
    return [[name, _value(values[name])] for name in sorted(values)]


def _value(value: Any) -> Any:
    if isinstance(value, Fill):
        return {"fill": repr((value.dtype, value.shape, value.fill, value.seed, value.range))}
    if isinstance(value, Declared):
        return {"type": [value.dtype, value.shape]}
    if isinstance(value, TensorFile):
        return np.asarray(materialize(value))
    return map_leaves(lambda _, leaf: _value(leaf), value, "") if isinstance(value, list | tuple | dict) else value


def _digest(value: Any) -> str:
    """SHA-256 of the canonical JSON, followed by the SHA-256 of each binary part."""
    parts: list[bytes] = []
    text = json.dumps(_canonical(value, parts))
    return hashlib.sha256(text.encode() + b"".join(parts)).hexdigest()


def _canonical(value: Any, parts: list[bytes]) -> Any:
    def place_of(data: Any) -> int:
        parts.append(hashlib.sha256(data).digest())
        return len(parts) - 1

    if isinstance(value, np.ndarray | np.generic):
        array = np.asarray(value)
        head = {"dtype": dtype_name(array), "shape": list(array.shape)}
        if head["dtype"] == "string":
            texts = [
                item.decode("utf-8", "surrogateescape") if isinstance(item, bytes) else item for item in array.flat
            ]
            return head | {"strings": list(map(str, texts))}
        array = array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))
        return head | {"blob": place_of(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)}
    if isinstance(value, bytes):
        return {"bytes": place_of(value)}
    if isinstance(value, list):
        return [_canonical(item, parts) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [_canonical(item, parts) for item in value]}
    if isinstance(value, dict):
        return {"dict": [[_canonical(key, parts), _canonical(item, parts)] for key, item in value.items()]}
    return value
