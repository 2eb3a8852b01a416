"""Cutting parts out of an ONNX model."""

import copy
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

import numpy as np
import onnx

from harness.case.types import Call, Case
from harness.models.graphs import Graph, Node
from harness.models.onnx import protos, scopes, weights
from harness.models.onnx.editor import Editor
from harness.models.onnx.scopes import made_by, uses_of


def showing(case: Case, edges: Iterable[str]) -> Case:
    """The case with these edges as outputs too."""
    proto = protos.outline_of(case.model)
    proto.graph.output.extend(onnx.ValueInfoProto(name=n) for n in edges if n not in case.model.signature.outputs)
    return replace(case, model=protos.onnx_model(proto), calls=tuple(Call(call.inputs) for call in case.calls))


def exposing_everything(case: Case) -> Case:
    """The case with every edge as an output, for an oracle to give their true values."""
    return showing(replace(case, calls=case.calls[:1]), made_by(protos.outline_of(case.model).graph.node))


class OnnxGraph:
    def __init__(self, case: Case, values: dict[str, Any]) -> None:
        editor = Editor(case)
        self.case, self.proto, graph = case, editor.proto, editor.graph
        nodes = [Node(tuple(uses_of(node)), tuple(filter(None, node.output))) for node in graph.node]
        self.graph = Graph(nodes, [value.name for value in graph.output], values | case.calls[0].inputs)
        self._constants = {tensor.name: tensor for tensor in graph.initializer}
        self.variable = set(case.calls[0].inputs)
        for node in nodes:
            if self.variable.intersection(node.uses):
                self.variable.update(node.makes)
        declared = {value.name: value for value in [*graph.value_info, *graph.output, *graph.input]}
        self._types = editor.infer_types() | declared
        self._empty = editor.copy()
        self._empty.graph.CopyFrom(onnx.GraphProto(name=graph.name))
        self._empty.inputs.clear()
        self._never_called = scopes.uncalled(self.proto)

    def size(self, part: Case, kept: list[int]) -> int:
        return protos.node_count(part.model)

    def value(self, edge: str) -> Any:
        """The value of an edge or an initializer."""
        is_constant = edge in self._constants and edge not in self.variable
        return weights.array_of(self._constants[edge]) if is_constant else self.graph.values.get(edge)

    def inferred_shape(self, edge: str) -> tuple[int | str | None, ...]:
        """A tensor's shape, with None for each size that is not known before the model runs."""
        true = tuple(self.value(edge).shape)
        known = self._types.get(edge)
        declared = protos.declared(known.type).shape if known is not None else None
        if declared is None or len(declared) != len(true):
            return true if edge in self._constants else (None,) * len(true)
        return tuple(
            size if size == actual or (isinstance(size, str) and not size.startswith("unk__")) else None
            for size, actual in zip(declared, true, strict=True)
        )

    def by_edge(self, kept: list[int], outputs: dict[str, Any]) -> dict[str, Any]:
        return outputs

    def part(self, kept: list[int]) -> Case | None:
        needs, gives = self.graph.edges(kept)
        if len(kept) == len(self.graph.nodes):  # an output may be an input or a constant
            needs += [name for name in dict.fromkeys(self.graph.outputs) if name not in gives and name not in needs]
            gives = self.graph.outputs
        return self._model([self.proto.graph.node[index] for index in kept], needs, gives, {})

    def severed(self, edges: Collection[str]) -> Case | None:
        """The whole model, with these edges ending as outputs and starting again as inputs that hold true values."""
        fed = {f"{name}.true": name for name in edges}
        nodes = list(copy.deepcopy(self.proto.graph).node)
        for node in nodes:
            node.input[:] = [f"{name}.true" if name in edges else name for name in node.input]
        made = set(made_by(nodes))
        needs = dict.fromkeys(name for node in nodes for name in uses_of(node) if name not in made)
        return self._model(nodes, list(needs), list(dict.fromkeys([*self.graph.outputs, *edges])), fed)

    def _model(
        self, nodes: list[onnx.NodeProto], needs: list[str], gives: list[str], fed: dict[str, str]
    ) -> Case | None:
        """`fed` gives, for a new input, the edge whose value it takes."""
        editor, values = self._empty.copy(), self.graph.values
        if not gives or not all(name in self._types or isinstance(values.get(name), np.ndarray) for name in gives):
            return None
        graph = editor.graph
        graph.node.extend(nodes)
        scopes.drop_functions(editor.proto, scopes.uncalled(editor.proto) - self._never_called)
        for name in needs:
            source = fed.get(name, name)
            if source in self.variable:
                editor.inputs[name] = values[source]
                graph.input.append(self._typed(source, is_input=True))
                graph.input[-1].name = name
                graph.initializer.extend([self._constants[name]] if name in self._constants else [])  # its default
            elif name in self._constants:
                graph.initializer.append(self._constants[name])
                graph.input.extend([self._types[name]] if name in self.case.model.signature.overridable else [])
            else:  # what was constant stays constant, since optimizers act on that
                editor.add_constant(values[source], name)
        graph.output.extend(self._typed(name, is_input=False) for name in gives)
        declared = {*made_by(nodes), *self._constants.keys() & needs} - set(gives)
        graph.value_info.extend(value for value in self.proto.graph.value_info if value.name in declared)
        return editor.as_case(values)

    def _typed(self, name: str, is_input: bool) -> Any:
        """Symbolic sizes are kept where they are known, since many bugs need them."""
        known, value = self._types.get(name), self.graph.values[name]
        is_own = name in self.case.model.signature.inputs or (name in self.graph.outputs and not is_input)
        if known is not None and (
            is_own or not known.type.HasField("tensor_type") or not isinstance(value, np.ndarray)
        ):
            return known
        pairs = zip(self.inferred_shape(name), value.shape, strict=True)
        shape = [true if size is None and is_input else size for size, true in pairs]
        return protos.value_info(name, value, shape)
