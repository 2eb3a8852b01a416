"""onnxruntime's converter of float32 models to float16."""

from __future__ import annotations

import inspect
from typing import Any

import onnx
from onnxruntime.transformers import float16, onnx_model

from harness.api import Artifact, Job, NotDone
from harness.backend_kit import onnx_models
from harness.backend_kit.names import refuse_unknown

_FLOAT, _HALF = onnx.TensorProto.FLOAT, onnx.TensorProto.FLOAT16


def transform(job: Job) -> Artifact:
    options, model = dict(job.options), job.onnx_model()
    sorts, given = options.pop("sort", True), job.onnx_model()
    refuse_unknown("ort-float16", options, list(inspect.signature(float16.convert_float_to_float16).parameters))
    refuse_unknown("op_block_list", options.get("op_block_list") or (), (), lambda op: onnx_models.is_op(job, op))
    refuse_unknown("node_block_list", options.get("node_block_list") or (), [node.name for node in model.graph.node])
    job.stage("convert")
    half = float16.convert_float_to_float16(model, **options)
    if _halves(half.graph) <= _halves(given.graph):
        raise NotDone("the converter turned nothing into float16")
    if sorts:  # as onnxruntime does when it saves a model. The Casts that it adds come last, which ONNX forbids
        onnx_model.OnnxModel(half).topological_sort()
    return _with_float32_ends(half, given)


def _halves(graph: Any, outer: frozenset[str] = frozenset()) -> int:
    """How many nodes, Casts apart, take or give float16."""
    typed = [*graph.input, *graph.output, *graph.value_info]
    names = outer | {value.name for value in typed if value.type.tensor_type.elem_type == _HALF}
    names |= {tensor.name for tensor in graph.initializer if tensor.data_type == _HALF}
    count = sum(node.op_type != "Cast" and not names.isdisjoint([*node.input, *node.output]) for node in graph.node)
    return count + sum(_halves(each.g, names) for node in graph.node for each in node.attribute if each.HasField("g"))


def _with_float32_ends(half: Any, given: Any) -> Artifact:
    """The case's inputs and golden are float32, so an input or output that was converted gets a Cast."""
    graph, constants = half.graph, {tensor.name for tensor in half.graph.initializer}
    floats = {v.name for v in [*given.graph.input, *given.graph.output] if v.type.tensor_type.elem_type == _FLOAT}
    old_inputs, old_outputs = {}, [value.name for value in graph.output]
    for is_input, value in [*((True, v) for v in graph.input), *((False, v) for v in graph.output)]:
        inner, outer = value.name, f"{value.name}_{'from' if is_input else 'as'}_float32"
        if inner in floats and value.type.tensor_type.elem_type == _HALF and not (is_input and inner in constants):
            value.name, value.type.tensor_type.elem_type = outer, _FLOAT
            if is_input:
                graph.node.insert(0, onnx.helper.make_node("Cast", [outer], [inner], to=_HALF))
                old_inputs[outer] = inner
            elif not any(outer in node.output for node in graph.node):  # an output may be listed twice
                graph.node.append(onnx.helper.make_node("Cast", [inner], [outer], to=_FLOAT))
    return Artifact("onnx", half.SerializeToString(), case_inputs=old_inputs, case_outputs=old_outputs)
