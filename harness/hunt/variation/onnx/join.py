"""Joining two ONNX cases: an output of one takes the place of an input of the other."""

from collections.abc import Sequence
from random import Random

from harness.case.types import Case
from harness.hunt.variation.onnx.node_changes import set_opset
from harness.hunt.variation.onnx.sketch import Sketch
from harness.hunt.variation.tensors import is_numeric
from harness.models.onnx.edits import refill
from harness.models.onnx.scopes import rename

_LOOKED_AT = 40


def join(sketch: Sketch, random: Random, others: Sequence[Case]) -> str | None:
    """The other case goes after this one. Of those looked at, the first whose input has the output's shape is taken."""
    outputs = {value.name for value in sketch.graph.output}
    given = {n: v for n, v in (sketch.case.calls[0].expect or {}).items() if n in outputs and is_numeric(v)}
    pairs = [
        (other, name, edge, value.shape == array.shape)
        for other in random.sample(others, min(_LOOKED_AT, len(others)))
        for name, value in list(other.calls[0].inputs.items())[:1]
        for edge, array in given.items()
        if is_numeric(value) and (value.dtype, value.ndim) == (array.dtype, array.ndim)
    ]
    if not pairs:
        return None
    other, name, edge, _ = max(pairs, key=lambda pair: pair[3])
    second = Sketch(other)
    if sketch.proto.functions or second.proto.functions or len(second.proto.opset_import) > 1:
        return None
    version = max(sketch.opset.version, second.opset.version)
    for each in (sketch, second):
        set_opset(each, version, [each.schema(node.op_type) for node in each.nodes])
    second.remove(name)
    prefix = sketch.fresh("j")
    names = {old: f"{prefix}_{old}" for old in second.names() if old} | {name: edge}
    rename(second.graph, names)
    for node in second.graph.node:
        node.ClearField("name")
    sketch.inputs |= {names[old]: value for old, value in second.inputs.items()}
    refill(sketch.graph.output, (value for value in sketch.graph.output if value.name != edge))
    for field in ("node", "input", "initializer", "output"):
        getattr(sketch.graph, field).extend(getattr(second.graph, field))
    return f"{other.id} joined on"
