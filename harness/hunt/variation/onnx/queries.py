"""What the changes ask about the ONNX model that they edit."""

from typing import Any

import onnx

from harness.case.types import Case, Declared
from harness.hunt.variation.tensors import is_numeric
from harness.models.onnx import protos
from harness.models.onnx.editor import Editor
from harness.models.onnx.scopes import remove_where


def start_editing(case: Case, call: int = 0) -> Editor:
    """The outputs lose their types, since a change may alter them. An oracle's answer gives them again."""
    editor = Editor(case, call)
    editor.clear_types()
    if editor.proto.ir_version < 4:  # where a constant must be listed as an input too
        editor.proto.ir_version = 4
        remove_where(editor.graph.input, lambda value: value.name not in editor.inputs)
    return editor


def nodes_of(editor: Editor, nested: bool = True) -> list[onnx.NodeProto]:
    """The nodes of ONNX's own operators, other than Constant."""
    nodes = protos.all_nodes(editor.graph) if nested else editor.graph.node
    return [node for node in nodes if not node.domain and node.op_type != "Constant"]


def schema_of(editor: Editor, op: str) -> Any:
    """None if the model's opset lacks the operator."""
    opset = editor.opset
    found = onnx.defs.get_schema(op, opset) if onnx.defs.has(op, opset) else None
    return None if found is None or found.deprecated else found


def numeric(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if is_numeric(value)}


def tensors_of(editor: Editor) -> dict[str, Any]:
    """The numeric inputs and constants."""
    return numeric(editor.inputs | editor.constants())


def parameters_of(editor: Editor) -> set[str]:
    """The edges that say what an operator does, such as axes, pads and shapes."""
    found = set()
    for node in nodes_of(editor):
        formal = schema.inputs if (schema := schema_of(editor, node.op_type)) else []
        pairs = zip(node.input, formal, strict=False)
        found |= {name for name, each in pairs if set(each.types) <= {"tensor(int64)", "tensor(int32)"}}
        found |= set(node.input[1:]) if node.op_type in ("Resize", "Upsample") else set()
    return found


def data_of(editor: Editor) -> dict[str, Any]:
    """The numeric inputs and constants that are not parameters."""
    parameters = parameters_of(editor)
    return {name: array for name, array in tensors_of(editor).items() if name not in parameters}


def types_of(editor: Editor) -> dict[str, Declared]:
    types = {name: protos.declared(value.type) for name, value in editor.infer_types().items()}
    return types | {name: Declared(each.dtype.name, each.shape) for name, each in numeric(editor.constants()).items()}


def input_dims(editor: Editor) -> list[tuple[Any, int]]:
    """Each declared dimension of each numeric input, with the size that it has in this call."""
    dims = {value.name: value.type.tensor_type.shape.dim for value in editor.graph.input}
    arrays = numeric(editor.inputs).items()
    return [pair for name, array in arrays for pair in zip(dims[name], array.shape, strict=False)]
