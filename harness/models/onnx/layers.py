"""The edits by which the layers of two forms of a model are set side by side."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import onnx

from harness.case.types import Call, Case
from harness.models.onnx.editor import Editor
from harness.models.onnx.graph import OnnxGraph
from harness.models.onnx.scopes import outputs_of, uses_of

_FIRST_WITH_WHERE = 9


def with_rounded_edges(case: Case) -> Case:
    """An edge that is only quantized and dequantized again swaps names with the result.

    That result is what stands for the float model's edge: a quantizer leaves a Relu or Clip to the range of that pair.
    """
    editor, readers, names = Editor(case), defaultdict[str, list[onnx.NodeProto]](list), dict[str, str]()
    for node in editor.graph.node:
        for name in uses_of(node):
            readers[name].append(node)
    outer = {*editor.inputs, *outputs_of(editor.graph), *(tensor.name for tensor in editor.graph.initializer)}
    for name, nodes in list(readers.items()):
        after = readers[nodes[0].output[0]] if [node.op_type for node in nodes] == ["QuantizeLinear"] else []
        if [node.op_type for node in after] != ["DequantizeLinear"] or nodes[0].input[0] != name:
            continue
        if outer.isdisjoint(pair := (name, after[0].output[0])) and names.keys().isdisjoint(pair):
            names |= {pair[0]: pair[1], pair[1]: pair[0]}
    editor.rename(names)
    return editor.as_case()


def likeness_key(whole: OnnxGraph, kept: list[int]) -> tuple[object, ...]:
    """Equal for two parts that do the same work, on other numbers."""

    def operand(name: str) -> object:
        value = whole.value(name) if name else None
        if not isinstance(value, np.ndarray):
            return name
        is_setting = name not in whole.variable and value.size <= 8
        return value.dtype.name, value.shape, name in whole.variable, is_setting and value.tobytes()

    nodes = (whole.proto.graph.node[index] for index in kept)
    return tuple(
        (node.op_type, *(each.SerializeToString() for each in node.attribute), *map(operand, node.input))
        for node in nodes
    )


def with_errors(case: Case, true: Mapping[str, Any], errors: Mapping[str, Any]) -> Case | None:
    """The model with an error added to each of these edges, under a switch. None if its opset is too old for that.

    The first call has no switch on, the second has all, and each later one has one.
    """
    editor, places = Editor(case), {name: place for place, name in enumerate(errors)}
    if editor.opset < _FIRST_WITH_WHERE:
        return None
    switches, zero = editor.add_input(np.zeros(len(errors), bool)), editor.add_constant(np.zeros((), np.float32))
    for at in reversed(range(len(editor.graph.node))):
        outputs = editor.graph.node[at].output
        for slot, name in [(slot, name) for slot, name in enumerate(outputs) if name in places]:
            outputs[slot] = editor.fresh("true")
            place, error = (editor.add_constant(each) for each in (np.array(places[name]), errors[name]))
            is_on = editor.add_node(at + 1, "Gather", [switches, place])
            added = editor.add_node(at + 2, "Where", [is_on, error, zero])
            wide = editor.add_node(at + 3, "Cast", [outputs[slot]], to=onnx.TensorProto.DOUBLE)
            added = editor.add_node(at + 4, "Cast", [added], to=onnx.TensorProto.DOUBLE)
            total = editor.add_node(at + 5, "Add", [wide, added])
            editor.add_node(at + 6, "Cast", [total], name, to=onnx.helper.np_dtype_to_tensor_dtype(true[name].dtype))
    settings = [np.zeros(len(errors), bool), np.ones(len(errors), bool), *np.eye(len(errors), dtype=bool)]
    return replace(editor.as_case(), calls=tuple(Call(editor.inputs | {switches: each}) for each in settings))
