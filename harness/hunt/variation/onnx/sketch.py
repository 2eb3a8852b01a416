"""An ONNX model and its inputs, while they are being changed."""

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from harness.case.types import Call, Case, Declared
from harness.hunt.variation.tensors import is_numeric
from harness.models.onnx import protos
from harness.models.onnx.edits import refill, value_info
from harness.models.onnx.protos import all_nodes

_FIRST_IR_WITH_PLAIN_CONSTANTS = 4


class Sketch:
    """Its outputs have no types, since a change may alter them. An oracle's answer gives them again."""

    def __init__(self, case: Case, call: int = 0) -> None:
        self.case, self.proto = case, protos.proto_of(case.model)
        self.graph, self.inputs = self.proto.graph, dict(case.calls[call].inputs)
        del self.graph.value_info[:]
        for output in self.graph.output:
            if output.type.HasField("tensor_type"):
                output.ClearField("type")
        if self.proto.ir_version < _FIRST_IR_WITH_PLAIN_CONSTANTS:
            self.proto.ir_version = _FIRST_IR_WITH_PLAIN_CONSTANTS
            refill(self.graph.input, (value for value in self.graph.input if value.name in self.inputs))

    def as_case(self) -> Case:
        return replace(self.case, model=protos.onnx_model(self.proto), calls=(Call(self.inputs),), dims={}, axes={})

    @property
    def opset(self) -> Any:
        return next(each for each in self.proto.opset_import if each.domain in ("", "ai.onnx"))

    @property
    def nodes(self) -> list[onnx.NodeProto]:
        """Of the standard domain, at any depth."""
        return [node for node in all_nodes(self.graph) if not node.domain and node.op_type != "Constant"]

    def schema(self, op: str) -> Any:
        """None if the model's opset lacks the operator."""
        found = onnx.defs.get_schema(op, self.opset.version) if onnx.defs.has(op, self.opset.version) else None
        return None if found is None or found.deprecated else found

    def _stored(self) -> dict[str, onnx.TensorProto]:
        nodes = (node for node in self.graph.node if node.op_type == "Constant")
        held = {node.output[0]: each.t for node in nodes for each in node.attribute if each.name == "value"}
        return held | {tensor.name: tensor for tensor in self.graph.initializer if tensor.name not in self.inputs}

    def constants(self) -> dict[str, Any]:
        arrays = {name: numpy_helper.to_array(tensor) for name, tensor in self._stored().items()}
        return {name: array for name, array in arrays.items() if is_numeric(array)}

    def fed(self) -> dict[str, Any]:
        return {name: value for name, value in self.inputs.items() if is_numeric(value)}

    def tensors(self) -> dict[str, Any]:
        return self.fed() | self.constants()

    def kinds(self) -> dict[str, Declared]:
        """Of the main graph's edges, as far as ONNX can infer them."""
        graph = self.graph
        with contextlib.suppress(onnx.shape_inference.InferenceError, onnx.checker.ValidationError):
            graph = onnx.shape_inference.infer_shapes(self.proto).graph
        held = [value_info(name, array) for name, array in self.constants().items()]
        return {
            each.name: protos.declared(each.type) for each in [*graph.input, *graph.value_info, *graph.output, *held]
        }

    def parameters(self) -> set[str]:
        """The edges that say what an operator does, such as axes, pads and shapes, and are not its data."""
        found = set()
        for node in self.nodes:
            formal = schema.inputs if (schema := self.schema(node.op_type)) else []
            pairs = zip(node.input, formal, strict=False)
            found |= {name for name, each in pairs if set(each.types) <= {"tensor(int64)", "tensor(int32)"}}
            found |= set(node.input[1:]) if node.op_type in ("Resize", "Upsample") else set()
        return found

    def dims(self, name: str) -> Any:
        return next(value for value in self.graph.input if value.name == name).type.tensor_type.shape.dim

    def put(self, name: str, array: Any) -> None:
        """Give an input or a constant another value. Symbolic sizes stay while the rank does."""
        if name not in self.inputs:
            tensor = self._stored()[name]
            tensor.CopyFrom(numpy_helper.from_array(array, tensor.name))
        else:
            self.inputs[name] = array
        for value in (value for value in self.graph.input if value.name == name):
            old = protos.declared(value.type).shape or ()
            kept = [new if isinstance(size, int) else size for size, new in zip(old, array.shape, strict=False)]
            value.CopyFrom(value_info(name, array, kept if len(old) == array.ndim else None))

    def remove(self, name: str) -> None:
        """An input or a constant. Its users are left to find the name elsewhere."""
        self.inputs.pop(name, None)
        for field in (self.graph.input, self.graph.initializer):
            refill(field, (each for each in field if each.name != name))
        refill(self.graph.node, (node for node in self.graph.node if name not in node.output))

    def add_input(self, array: Any, name: str = "") -> str:
        name = name or self.fresh("x")
        self.inputs[name] = array
        self.graph.input.append(value_info(name, array))
        return name

    def add_constant(self, array: Any, name: str = "") -> str:
        name = name or self.fresh("k")
        self.graph.initializer.append(numpy_helper.from_array(np.asarray(array), name))
        return name

    def add_node(self, place: int, op: str, inputs: list[str], **attributes: Any) -> str:
        name = self.fresh("t")
        self.graph.node.insert(place, helper.make_node(op, inputs, [name], **attributes))
        return name

    def names(self) -> Iterator[str]:
        yield from (each.name for each in [*self.graph.input, *self.graph.initializer])
        yield from (name for node in all_nodes(self.graph) for name in [*node.input, *node.output])

    def fresh(self, prefix: str) -> str:
        taken = set(self.names())
        return next(name for number in itertools.count(1) if (name := f"{prefix}{number}") not in taken)


def attribute(node: onnx.NodeProto, name: str, default: Any = None) -> Any:
    value = next((helper.get_attribute_value(each) for each in node.attribute if each.name == name), default)
    return value.decode() if isinstance(value, bytes) else value


def set_attribute(node: onnx.NodeProto, name: str, value: Any) -> None:
    """None takes it away."""
    refill(node.attribute, (each for each in node.attribute if each.name != name))
    if value is not None and value != []:
        node.attribute.append(helper.make_attribute(name, value))
