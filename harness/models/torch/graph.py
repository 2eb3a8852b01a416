"""Cutting parts out of an exported torch graph, and writing them back as Python."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.case.types import Call, Case, Model
from harness.models.graphs import Graph, Node, rounder_values, smaller_shapes
from harness.wire.values import dtype_name

_INLINE_CONSTANT = 64


class TorchGraph:
    def __init__(self, case: Case, exported: dict[str, Any]) -> None:
        self.case, self._exported = case, exported
        nodes = [Node(tuple(node["uses"]), (node["name"],)) for node in exported["nodes"]]
        self.graph = Graph(nodes, exported["outputs"], exported["values"])

    def size(self, part: Case, kept: list[int]) -> int:
        return len(kept)

    def by_edge(self, kept: list[int], outputs: dict[str, Any]) -> dict[str, Any]:
        gives = [name for name in self.graph.edges(kept)[1] if name in self.graph.values]
        return {name: outputs[str(place)] for place, name in enumerate(gives) if str(place) in outputs}

    def part(self, kept: list[int]) -> Case | None:
        values = self.graph.values
        needs, gives = self.graph.edges(kept)
        gives = [name for name in gives if name in values]
        constants = [name for name in needs if name in self._exported["constants"]]
        inputs = {name: values.get(name) for name in needs if name not in constants}
        if not gives or not all(name in values for name in needs):
            return None
        body = [f"{name} = self.{name}" for name in constants]
        body += [f"{node['name']} = {node['code']}" for node in (self._exported["nodes"][index] for index in kept)]
        body.append(f"return {', '.join(gives)}")
        weights = {name: values[name] for name in constants if values[name].size > _INLINE_CONSTANT}
        lines = [*(["import operator", ""] if any("operator." in line for line in body) else []), "import torch", ""]
        if constants:
            lines += ["class Model(torch.nn.Module):", "    def __init__(self):", "        super().__init__()"]
            lines += [f"        self.register_buffer({n!r}, {_literal(values[n], n in weights)})" for n in constants]
            lines += ["", f"    def forward({', '.join(['self', *inputs])}):", *(f"        {line}" for line in body)]
        else:
            lines += [f"def forward({', '.join(inputs)}):", *(f"    {line}" for line in body)]
        axes = {name: self._exported["axes"][name] for name in inputs if self._exported["axes"].get(name)}
        dims = {name: sizes for name, sizes in self.case.dims.items() if any(name in a.values() for a in axes.values())}
        # No `expect`: with in-place ops, the true values of the whole graph are not those of a part.
        call = Call(inputs, raises=self.case.calls[0].raises)
        model = Model("torch", text="\n".join(lines) + "\n", imports=self.case.model.imports)
        return replace(self.case, model=model, calls=(call,), example=0, dims=dims, axes=axes, weights=weights)


def _literal(array: Any, from_golden: bool) -> str:
    dtype = f"dtype=torch.{dtype_name(array)}"
    if from_golden or not array.size:
        return f"torch.zeros({list(array.shape)}, {dtype})"
    data = re.sub(r"(-?inf|nan)", r"float('\1')", repr(dtypes.widen(array).tolist()))
    return f"torch.tensor({data}, {dtype})"


def _with_inputs(case: Case, tensors: dict[str, Any]) -> Case:
    call = case.calls[0]
    return replace(case, calls=(Call(call.inputs | tensors, raises=call.raises),))


def _tensors(case: Case) -> dict[str, Any]:
    return {name: value for name, value in case.calls[0].inputs.items() if isinstance(value, np.ndarray)}


def with_smaller_shapes(case: Case) -> Iterator[Case]:
    tensors = _tensors(case)
    for cut, _ in smaller_shapes(tensors):
        if all(cut[n].shape[axis] == tensors[n].shape[axis] for n, axes in case.axes.items() for axis in axes):
            yield _with_inputs(case, cut)


def with_rounder_values(case: Case) -> Iterator[Case]:
    return (_with_inputs(case, tensors) for tensors in rounder_values(_tensors(case)))
