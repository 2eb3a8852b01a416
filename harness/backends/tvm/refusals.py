"""Errors that read as a missing feature, and are bugs where the model does not use that feature."""

from __future__ import annotations

import re
from typing import Any

import onnx


def is_untrue(said: str, model: onnx.ModelProto) -> bool:
    """Before 0.27, TVM asks for a constant that the model leaves out, or for a rank that the model gives."""
    if "constant k for Trilu" in said:
        return any(node.op_type == "Trilu" and node.input[1:] == [""] for node in model.graph.node)
    if "Slice requires a statically known input rank" in said:
        return _slices_the_shape_of_a_scalar(onnx.shape_inference.infer_shapes(model).graph)
    return False


def gives_only_floats(said: str, graph: Any) -> bool:
    """Whether the operator that asks for floats has them in torch's graph. An earlier converter then lost the dtype."""
    names = {f"aten.{name}.default" for name in re.findall(r"relax\.(?:nn\.)?(\w+)", said)}
    operands = [node.args[0].meta["val"] for node in graph.nodes if str(node.target) in names]
    return bool(operands) and all(each.is_floating_point() for each in operands)


def _slices_the_shape_of_a_scalar(graph: onnx.GraphProto) -> bool:
    types = {value.name: value.type.tensor_type for value in (*graph.input, *graph.value_info, *graph.output)}
    scalars = {name for name, each in types.items() if each.HasField("shape") and not each.shape.dim}
    shapes = {node.output[0] for node in graph.node if node.op_type == "Shape" and node.input[0] in scalars}
    return any(node.op_type == "Slice" and node.input[0] in shapes for node in graph.node)
