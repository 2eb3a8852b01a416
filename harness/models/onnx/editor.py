"""The ONNX graph editor, which the reducer, the hunt and the variations of known bugs all use."""

import contextlib
import copy
import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from onnx import helper

from harness.case.types import Call, Case, Model
from harness.models.onnx import protos, scopes, weights
from harness.models.onnx.protos import fits, value_info
from harness.models.onnx.scopes import remove_where


class Editor:
    """A copy of a case's model, with the inputs of one call. Large weights stay in their files."""

    def __init__(self, case: Case, call: int = 0) -> None:
        self.case, self.proto = case, protos.outline_of(case.model)
        self.inputs = dict(case.calls[call].inputs)
        self._arrays: list[Any] = []  # the large constants that edits have added
        self._taken = {name for scope in (self.graph, *self.proto.functions) for name in scopes.defined_in(scope)}

    def copy(self) -> "Editor":
        other = copy.copy(self)
        other.proto, other.inputs, other._arrays = copy.deepcopy(self.proto), dict(self.inputs), list(self._arrays)
        return other

    def as_model(self) -> Model:
        return protos.onnx_model(self.proto, self._arrays, is_external=bool(self.case.model.weight_files))

    def as_case(self, values: Mapping[str, Any] | None = None) -> Case:
        """The case with the edited model and one call. It expects the `values` that belong to its outputs."""
        raises, outputs = self.case.calls[0].raises, scopes.outputs_of(self.graph)
        expect = None if raises or values is None else {name: values[name] for name in outputs if name in values}
        axes = {name: by_axis for name, by_axis in self.case.axes.items() if name in self.inputs}
        dims = {name: sizes for name, sizes in self.case.dims.items() if any(name in a.values() for a in axes.values())}
        calls = (Call(dict(self.inputs), expect, raises),)
        return replace(self.case, model=self.as_model(), calls=calls, example=0, dims=dims, axes=axes)

    @property
    def graph(self) -> onnx.GraphProto:
        return self.proto.graph

    @property
    def opset(self) -> int:
        """The version of ONNX's own operators, or 0 if the model imports none."""
        return max((each.version for each in self.proto.opset_import if each.domain in protos.STANDARD), default=0)

    def set_opset(self, version: int) -> None:
        for each in self.proto.opset_import:
            if each.domain in protos.STANDARD:
                each.version = version

    def fresh(self, stem: str) -> str:
        """A name that no edge has, at any depth."""
        name = next(name for number in itertools.count(1) if (name := f"{stem}_{number}") not in self._taken)
        self._taken.add(name)
        return name

    def rename(self, names: dict[str, str]) -> None:
        scopes.rename(self.graph, names)
        self.inputs = {names.get(name, name): value for name, value in self.inputs.items()}

    def add_node(self, place: int, op: str, inputs: Sequence[str], output: str = "", **attributes: Any) -> str:
        """Returns the name of its output."""
        output = output or self.fresh(op.lower())
        self.graph.node.insert(place, helper.make_node(op, inputs, [output], **attributes))
        return output

    def add_input(self, array: Any, name: str = "", shape: Any = None) -> str:
        self.inputs[name := name or self.fresh("input")] = array
        self.graph.input.append(value_info(name, array, shape))
        return name

    def add_constant(self, array: Any, name: str = "") -> str:
        self.graph.initializer.append(weights.tensor_of(array, name := name or self.fresh("constant"), self._arrays))
        if self.proto.ir_version < 4:  # where every initializer must be an input too
            self.graph.input.append(value_info(name, array))
        return name

    def constants(self, nested: bool = False) -> dict[str, Any]:
        """The values of the main graph's Constant nodes and initializers. `nested` adds the subgraphs' initializers."""
        return {name: weights.array_of(tensor, self._arrays) for name, tensor in self._tensors(nested).items()}

    def _tensors(self, nested: bool) -> dict[str, onnx.TensorProto]:
        nodes = (node for node in self.graph.node if node.op_type == "Constant")
        found = [(node.output[0], each.t) for node in nodes for each in node.attribute if each.name == "value"]
        for graph in protos.every_graph(self.proto) if nested else [self.graph]:
            found += [(tensor.name, tensor) for tensor in graph.initializer if tensor.name not in self.inputs]
        counts = Counter(name for name, _ in found)  # two branches may each have a tensor of one name
        return {name: tensor for name, tensor in found if counts[name] == 1}

    def set_value(self, name: str, array: Any) -> None:
        """Give an input or a constant another value. An input keeps its symbolic sizes, unless its rank changes."""
        if name in self.inputs:
            self.inputs[name] = array
        else:
            tensor = self._tensors(nested=False).get(name) or self._tensors(nested=True)[name]
            tensor.CopyFrom(weights.tensor_of(array, tensor.name, self._arrays))
        for value in (value for value in self.graph.input if value.name == name and not fits(value, array)):
            old = protos.declared(value.type).shape or ()
            kept = [new if isinstance(size, int) else size for size, new in zip(old, array.shape, strict=False)]
            value.CopyFrom(value_info(name, array, kept if len(old) == array.ndim else None))
            for default in (tensor for tensor in self.graph.initializer if tensor.name == name):
                default.CopyFrom(weights.tensor_of(array, name, self._arrays))

    def toggle_constant(self, name: str) -> None:
        """Make an input a constant, or a constant an input."""
        add = self.add_constant if name in self.inputs else self.add_input
        array = (self.constants() | self.inputs)[name]
        self.remove(name)
        add(array, name)

    def remove(self, name: str) -> None:
        """Remove an input or a constant, but not the nodes that read it."""
        self.inputs.pop(name, None)
        for field in (self.graph.input, self.graph.initializer):
            remove_where(field, lambda each: each.name == name)
        remove_where(self.graph.node, lambda node: name in node.output)

    def remove_unused(self) -> None:
        """Remove the main graph's inputs and initializers that nothing reads."""
        used = scopes.used_in(self.graph)
        for field in (self.graph.input, self.graph.initializer):
            scopes.keep_named(field, used)
        self.inputs = {name: value for name, value in self.inputs.items() if name in used}

    def infer_types(self) -> dict[str, onnx.ValueInfoProto]:
        """The types of the main graph's edges, as far as ONNX can infer them."""
        graph = self.graph
        with contextlib.suppress(onnx.shape_inference.InferenceError, onnx.checker.ValidationError, ValueError):
            graph = onnx.shape_inference.infer_shapes(self.proto).graph
        return {value.name: value for value in [*graph.input, *graph.value_info, *graph.output]}

    def clear_types(self) -> None:
        """Clear the types of inner edges and tensor outputs, which an edit may make untrue. See `declare_outputs`."""
        del self.graph.value_info[:]
        for output in self.graph.output:
            if output.type.HasField("tensor_type"):
                output.ClearField("type")

    @property
    def is_static(self) -> bool:
        """Whether every size of every input is a number."""
        inputs = protos.signature_of(self.proto).inputs.values()
        return all(isinstance(size, int) for kind in inputs for size in kind.shape or ())

    def declare_outputs(self, values: Mapping[str, Any], with_sizes: bool = True) -> None:
        """Take each missing or wrong output type from the output's value. Sizes stay unknown if an input's are."""
        with_sizes = with_sizes and self.is_static
        for output in self.graph.output:
            if isinstance(value := values.get(output.name), np.ndarray) and not fits(output, value):
                output.CopyFrom(value_info(output.name, value, None if with_sizes else [None] * value.ndim))
