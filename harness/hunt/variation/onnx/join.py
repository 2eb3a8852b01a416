"""Joining two ONNX cases: an output of one takes the place of an input of the other."""

from collections.abc import Sequence
from random import Random

from harness.case.types import Case
from harness.hunt.variation.onnx.node_changes import convert
from harness.hunt.variation.onnx.queries import numeric, start_editing
from harness.models.onnx.editor import Editor
from harness.models.onnx.scopes import defined_in, outputs_of, remove_where

_CANDIDATES = 40


def join(editor: Editor, random: Random, others: Sequence[Case]) -> str | None:
    """Append another case, whose first input has an output's dtype and rank. An equal shape is preferred."""
    golden, outputs = numeric(editor.case.calls[0].expect or {}), outputs_of(editor.graph)
    pairs = [
        (other, name, edge, value.shape == array.shape)
        for other in random.sample(others, min(_CANDIDATES, len(others)))
        for name, value in numeric(dict(list(other.calls[0].inputs.items())[:1])).items()
        for edge, array in golden.items()
        if edge in outputs and (value.dtype, value.ndim) == (array.dtype, array.ndim)
    ]
    if not pairs:
        return None
    other, name, edge, _ = max(pairs, key=lambda pair: pair[3])
    second = start_editing(other)
    if editor.proto.functions or second.proto.functions or len(second.proto.opset_import) > 1:
        return None
    version = max(editor.opset, second.opset)
    for each in (editor, second):
        convert(each, version)
    second.remove(name)
    prefix = editor.fresh("joined")
    second.rename({old: f"{prefix}_{old}" for old in defined_in(second.graph)} | {name: edge})
    for node in second.graph.node:
        node.ClearField("name")
    editor.inputs |= second.inputs
    remove_where(editor.graph.output, lambda value: value.name == edge)
    for field in ("node", "input", "initializer", "output"):
        getattr(editor.graph, field).extend(getattr(second.graph, field))
    return f"{other.id} joined on"
