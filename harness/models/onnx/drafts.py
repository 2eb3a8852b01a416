"""A model while it is rewritten, and the scopes in it: its graph, subgraphs and local functions."""

import itertools
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

import onnx
from onnx import helper

from harness.case.types import Case
from harness.models.onnx import protos, weights
from harness.models.onnx.edits import uses_of, value_info
from harness.models.onnx.scopes import (
    Scope,
    call_key,
    defined_in,
    drop_functions,
    function_key,
    inputs_of,
    outputs_of,
    read_instead,
    uncalled,
)


@dataclass(frozen=True)
class Body:
    """A subgraph or a function, as one node holds or calls it."""

    scope: Scope
    holder: onnx.NodeProto
    outer: Scope
    """Where that node stands."""
    parent: "Body | None"
    """None if that is the model's own graph."""

    @property
    def op(self) -> str:
        """Its holder's, unless that is a call or is not ONNX's own."""
        is_standard = isinstance(self.scope, onnx.GraphProto) and self.holder.domain in ("", "ai.onnx")
        return str(self.holder.op_type) if is_standard else "call" if self.is_function else ""

    @property
    def is_function(self) -> bool:
        return isinstance(self.scope, onnx.FunctionProto)

    @property
    def enclosing(self) -> onnx.FunctionProto | None:
        """The function that its holder stands in, at whatever depth."""
        if isinstance(self.outer, onnx.FunctionProto):
            return self.outer
        return self.parent.enclosing if self.parent else None

    @property
    def states(self) -> range:
        """The places, among its holder's inputs, of what a loop carries from one round to the next."""
        if self.op == "Scan":
            return range(len(self.holder.input) - attribute(self.holder, "num_scan_inputs"))
        return range(2, len(self.holder.input)) if self.op == "Loop" else range(0)

    @property
    def results(self) -> list[str]:
        """Its outputs that become its holder's, which a Loop's condition does not."""
        return outputs_of(self.scope)[self.op == "Loop" :]


class Draft:
    """Nodes are deleted and inserted one by one, so that each `Body` still refers to a part of the model."""

    def __init__(self, case: Case) -> None:
        self.case, self.proto = case, protos.outline_of(case.model)
        self.inputs = dict(case.calls[0].inputs)
        self.held: dict[str, Any] = {}
        self._taken = {name for scope in (self.proto.graph, *self.proto.functions) for name in defined_in(scope)}

    @property
    def opset(self) -> int:
        return max((each.version for each in self.proto.opset_import if each.domain in ("", "ai.onnx")), default=0)

    def fresh(self, stem: str) -> str:
        name = next(name for number in itertools.count(1) if (name := f"{stem}_{number}") not in self._taken)
        self._taken.add(name)
        return name

    def constant(self, value: Any) -> str:
        """Like an input, it may be used in any scope: `close` passes it to the functions that need it."""
        self.held[name := self.fresh("constant")] = value
        self.proto.graph.initializer.append(weights.tensor_of(value, name))
        if self.proto.ir_version < 4:
            self.proto.graph.input.append(value_info(name, value))
        return name

    def input(self, value: Any, shape: Any = None) -> str:
        self.inputs[name := self.fresh("input")] = value
        self.proto.graph.input.append(value_info(name, value, shape))
        return name

    def bodies(self) -> list[Body]:
        """From the outside in. A function stands here for each call, and what it holds only for the first."""
        found, entered = self._held_in(self.proto.graph, None), set()
        for body in found:
            if not body.is_function or call_key(body.holder) not in entered:
                entered.add(call_key(body.holder))
                found += self._held_in(body.scope, body)
        return found

    def _held_in(self, outer: Scope, parent: Body | None) -> list[Body]:
        functions = {function_key(function): [function] for function in self.proto.functions}
        return [
            Body(scope, node, outer, parent)
            for node in outer.node
            for scope in [*protos.subgraphs(node), *functions.get(call_key(node), ())]
        ]

    def calls(self, function: Any) -> list[onnx.NodeProto]:
        return [node for node in protos.every_node(self.proto) if call_key(node) == function_key(function)]

    def redirect(self, scope: Scope, edges: dict[str, str]) -> None:
        """The nodes that read each edge read another, and what only led to the first goes."""
        for node in scope.node:
            read_instead(node, edges)
        sweep(scope, edges)

    def close(self) -> None:
        """Give each function what it reads and no more, and drop the functions, inputs and constants left unused."""
        drop_functions(self.proto, uncalled(self.proto))
        for _ in self.proto.functions:  # one round for each level of calls
            for function in self.proto.functions:
                self._match_parameters(function)
        for graph in protos.every_graph(self.proto):
            _keep(graph.initializer, used_in(graph))
            _keep(graph.value_info, {name for node in graph.node for name in node.output})
        _keep(self.proto.graph.input, used := used_in(self.proto.graph))
        self.inputs = {name: value for name, value in self.inputs.items() if name in used}

    def _match_parameters(self, function: onnx.FunctionProto) -> None:
        used, own = used_in(function), {*function.input, *(name for node in function.node for name in node.output)}
        kept, added = [name for name in function.input if name in used], sorted(used - own)
        for call in self.calls(function) if kept + added != function.input else ():
            given = dict(zip(function.input, call.input, strict=False))
            call.input[:] = [given.get(name, "") for name in kept] + added
        function.input[:] = kept + added


def attribute(node: onnx.NodeProto, name: str, default: Any = None) -> Any:
    return next((helper.get_attribute_value(each) for each in node.attribute if each.name == name), default)


def used_in(scope: Scope) -> set[str]:
    return {name for node in scope.node for name in uses_of(node)} | set(outputs_of(scope))


def sweep(scope: Scope, edges: Iterable[str]) -> None:
    """Remove the nodes that only led to these edges, if nothing reads them now. Other dead nodes may hold the bug."""
    loose, used = set(edges), set(outputs_of(scope))
    for index in reversed(range(len(scope.node))):
        node = scope.node[index]
        if loose.intersection(node.output) and not used.intersection(node.output):
            loose.update(uses_of(node))
            del scope.node[index]
        else:
            used.update(uses_of(node))


def insert(scope: Scope, place: int, nodes: Iterable[onnx.NodeProto]) -> None:
    for offset, node in enumerate(nodes):
        scope.node.insert(place + offset, node)


def place_of(scope: Scope, edge: str) -> int:
    """Of the node that makes it."""
    return next(index for index, node in enumerate(scope.node) if edge in node.output)


def visible_in(scope: Scope) -> list[str]:
    """What it is given, what it reads from outside, and what its own nodes make."""
    return list(
        dict.fromkeys([*inputs_of(scope), *sorted(used_in(scope)), *(o for n in scope.node for o in n.output if o)])
    )


def _keep(field: Any, names: Collection[str]) -> None:
    for index in reversed(range(len(field))):
        if field[index].name not in names:
            del field[index]
