"""Reading a bug's symptoms."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.case import limits
from harness.case.types import ANSWER_KINDS, COSTS, KINDS, Call, Declared, Got, Model, Symptom
from harness.errors import Invalid, unknown
from harness.format.calls import generated_bytes, like
from harness.format.document import Node
from harness.format.keys import TENSOR
from harness.format.readers import Fields, children
from harness.format.tensor_reader import Sizes, read_tensor
from harness.models.kinds import kind_of

_KINDS_WITH = {
    "message": (("error", "crash", "invalid-model"), "has no message to match"),
    "output": (("outputs", *ANSWER_KINDS), "belongs to no output"),
    "got": (ANSWER_KINDS, "has no wrong answer"),
    "where": (("value",), "has no wrong elements"),
    "library": (("crash",), "happens in no library"),
    "times": (COSTS, "is no cost"),
    "stage": (tuple(kind for kind in KINDS if kind not in COSTS), "belongs to no stage"),
    "call": (tuple(kind for kind in KINDS if kind not in COSTS), "is that of all the calls"),
}


def read_symptom(fields: Fields, model: Model, calls: Sequence[Call], folder: Path) -> Symptom:
    for key, (kinds, cause) in _KINDS_WITH.items():
        if key in fields and fields["kind"] not in kinds:
            raise Invalid(fields.at(key), f"a {fields['kind']} failure {cause}")
    if fields.get("call", 1) > len(calls):
        raise Invalid(fields.at("call"), f"there is no call {fields['call']}; the last is {len(calls)}")
    meant = [calls[fields["call"] - 1]] if "call" in fields else calls
    plain = {key: value for key, value in fields.items() if key not in ("got", "where")}
    return Symptom(**plain, got=_read_got(fields, model, meant, folder))


def _read_got(fields: Fields, model: Model, calls: Sequence[Call], folder: Path) -> Got | None:
    node: Node | None = fields.get("got")
    varies = node is not None and node.is_scalar and node.value.lower() == "varies"
    if "where" in fields and not varies:
        raise Invalid(fields.at("where"), "`where` goes with `got: varies`")
    if node is None:
        return None
    if not varies and not (isinstance(node.value, dict) and node.value):
        raise Invalid(node, "`got` is `varies`, or names each wrong output, as in {y: [2, 3]}")
    right = model.signature.outputs | {
        name: like(value) for call in calls for name, value in (call.inputs_after | (call.expect or {})).items()
    }
    outputs = {}
    for name, given in (fields.get("where", {}) if varies else children(node)).items():
        is_told = model.signature.outputs or all(call.expect for call in calls)
        if name not in right and is_told and name not in kind_of(model).inner_names(model):
            raise Invalid(given.key_line, unknown("output", name, right))
        dtype = "bool" if varies else None if fields["kind"] == "dtype" else right.get(name, Declared()).dtype
        outputs[name] = _read_answer(given, name, dtype, fields["kind"], folder)
        if varies and like(outputs[name]).dtype != "bool":
            raise Invalid(given, "a mask is a list with 1 for each element that may be wrong, and 0 for the others")
    if sum(map(generated_bytes, outputs.values())) > limits.GENERATED_BYTES:
        raise Invalid(node, f"more than the limit of {limits.GENERATED_BYTES >> 30} GiB of generated tensors")
    return Got(outputs, varies)


def _read_answer(node: Node, name: str, dtype: str | None, kind: str, folder: Path) -> Any:
    if isinstance(node.value, dict) and set(node.value) <= {"dtype", "shape"}:
        stated = TENSOR.read(node)
        if kind == "value" or not stated:
            raise Invalid(node, f"{name!r} has no values; give its `data`")
        return Declared(stated.get("dtype"), stated.get("shape"))
    return read_tensor(node, name, Declared(dtype), Sizes({}), folder)
