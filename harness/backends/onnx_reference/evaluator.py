"""The mended evaluator: it walks a model's graphs, and gives each node to one of our operators or else to onnx's.

It reads a large weight from its file when a node needs it, and drops each value after its last use.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Callable, NamedTuple

import numpy as np
import onnx

from harness.backend_kit.onnx_outlines import array_of, is_marked
from harness.backends.onnx_reference.operators import implementation
from harness.backends.onnx_reference.operators.registry import HALVES, converted, shipped

_NARROW = (*HALVES, "float32")


class Operand(NamedTuple):
    """A tensor as a node reads it. For an output of the model, `op` is empty."""

    name: str
    op: str = ""
    place: int = 0
    is_constant: bool = False
    made_by: str = ""
    """The operator of this graph that gave it."""
    beside: Sequence[Any] = ()
    """All that the node reads."""


class Evaluator:
    """With `in_float64`, each float is widened as a node reads it. A Cast to a narrower type still rounds."""

    def __init__(
        self, model: onnx.ModelProto, in_float64: bool = False, change: Callable[[Operand, Any], Any] | None = None
    ) -> None:
        """`change` gives what a node reads in place of a tensor."""
        self.in_float64, self.change = in_float64, change
        self.has_doubles = False
        """Whether the model itself has float64. If not, its Casts to float32 are not meant to round."""
        self.functions = {(each.domain, each.name, getattr(each, "overload", "")): each for each in model.functions}
        self._graph = Graph(model.graph, _opsets(model), self)

    def __call__(self, inputs: dict[str, Any]) -> dict[str, Any]:
        self.has_doubles |= any(getattr(value, "dtype", None) == np.float64 for value in inputs.values())
        with np.errstate(all="ignore"):
            outputs = self._graph.run(inputs, {})
            given = (Operand(each.name, made_by=self._graph.makers.get(each.name, "")) for each in self._graph.outputs)
            return {each.name: self.changed(each, self.operand(value)) for each, value in zip(given, outputs)}

    def changed(self, operand: Operand, value: Any) -> Any:
        return self.change(operand, value) if self.change and isinstance(value, np.ndarray) else value

    def operand(self, value: Any) -> Any:
        if isinstance(value, np.ndarray) and not value.flags.aligned:  # BLAS would not take it
            value = value.copy()
        return converted(value, _NARROW, np.float64) if self.in_float64 else value


class Graph:
    def __init__(self, proto: onnx.GraphProto, opsets: dict[str, int], evaluator: Evaluator) -> None:
        self.inputs, self.outputs = [each.name for each in proto.input], list(proto.output)
        self._opsets, self._evaluator = opsets, evaluator
        self._constants = {each.name: self._constant(each) for each in proto.initializer}
        self._constants.update({each.values.name: self._constant(each) for each in proto.sparse_initializer})
        nodes = []
        for node in proto.node:
            if node.op_type == "Constant" and node.attribute[0].name in ("value", "sparse_value"):
                self._constants[node.output[0]] = self._constant(onnx.helper.get_attribute_value(node.attribute[0]))
            else:
                nodes.append(node)
        self.makers = {name: node.op_type for node in nodes for name in node.output}
        needed = {each.name for each in self.outputs}
        self._steps: list[Any] = []
        for node in reversed(nodes):
            last = {*_names_read(node), *node.output} - needed
            needed |= last
            self._steps.append((node.op_type, list(node.input), list(node.output), self._runner(node), last))
        self._steps.reverse()

    def run(self, inputs: dict[str, Any], outer: dict[str, Any]) -> list[Any]:
        values, evaluator = {**outer, **self._constants, **inputs}, self._evaluator
        for op, reads, makes, run, last in self._steps:
            operands = [_loaded(values[name]) if name else None for name in reads]
            if op != "Gather":  # which reads a few rows of a large table
                operands = [evaluator.operand(each) for each in operands]
            for place, name in enumerate(reads if evaluator.change else ()):
                operand = Operand(name, op, place, name in self._constants, self.makers.get(name, ""), operands)
                operands[place] = evaluator.changed(operand, operands[place])
            values.update(zip(makes, run(operands, values)))
            for name in last:
                values.pop(name, None)
        return [_loaded(values[each.name]) for each in self.outputs]

    def _constant(self, tensor: Any) -> Any:
        if isinstance(tensor, onnx.SparseTensorProto):
            values, indices = _loaded(self._constant(tensor.values)), array_of(tensor.indices)
            dense = np.full(tuple(tensor.dims), "" if values.dtype == object else 0, values.dtype)
            dense.flat[indices if indices.ndim == 1 else np.ravel_multi_index(tuple(indices.T), dense.shape)] = values
            return dense
        self._evaluator.has_doubles |= tensor.data_type == onnx.TensorProto.DOUBLE
        return tensor if is_marked(tensor) else array_of(tensor)

    def _runner(self, node: onnx.NodeProto) -> Callable[[list[Any], dict[str, Any]], Any]:
        """A function of the node's inputs, and of the values that its subgraphs may read."""
        evaluator, domain = self._evaluator, "" if node.domain == "ai.onnx" else node.domain
        function = evaluator.functions.get((node.domain, node.op_type, getattr(node, "overload", "")))
        if function is not None and not onnx.defs.has(node.op_type, domain):
            body = Graph(_body(function, node), {**self._opsets, **_opsets(function)}, evaluator)
            return lambda inputs, _: body.run({**dict.fromkeys(body.inputs), **dict(zip(body.inputs, inputs))}, {})
        if node.op_type == "Cast" and not domain:
            to, cast = next(each.i for each in node.attribute if each.name == "to"), shipped(node, self._opsets)
            evaluator.has_doubles |= to == onnx.TensorProto.DOUBLE
            if evaluator.in_float64 and to == onnx.TensorProto.FLOAT:
                return lambda x, _: x if x[0].dtype == np.float64 and not evaluator.has_doubles else cast(x)
        return implementation(node, domain, self._opsets, lambda graph: Graph(graph, self._opsets, evaluator))


def _opsets(scope: Any) -> dict[str, int]:
    return {"" if each.domain == "ai.onnx" else each.domain: each.version for each in scope.opset_import}


def _loaded(value: Any) -> Any:
    return array_of(value) if isinstance(value, onnx.TensorProto) else value


def _names_read(node: onnx.NodeProto) -> Iterator[str]:
    yield from node.input
    for graph in (each.g for each in node.attribute if each.HasField("g")):
        yield from (each.name for each in graph.output)
        for inner in graph.node:
            yield from _names_read(inner)


def _body(function: onnx.FunctionProto, call: onnx.NodeProto) -> onnx.GraphProto:
    """The function as a graph, with the call's attributes in place of the references to them."""
    given = {each.name: each for each in (*function.attribute_proto, *call.attribute)}

    def bind(graph: onnx.GraphProto) -> onnx.GraphProto:
        for node in graph.node:
            for index, attribute in reversed(list(enumerate(node.attribute))):
                if attribute.ref_attr_name in given:
                    name = attribute.name
                    attribute.CopyFrom(given[attribute.ref_attr_name])
                    attribute.name = name
                elif attribute.ref_attr_name:
                    del node.attribute[index]
                elif attribute.HasField("g"):
                    bind(attribute.g)
        return graph

    inputs, outputs = ([onnx.ValueInfoProto(name=name) for name in each] for each in (function.input, function.output))
    return bind(onnx.GraphProto(node=function.node, input=inputs, output=outputs))
