"""Reading and changing the nodes and names of a scope: a graph, a subgraph or a local function."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
from onnx import helper

from harness.models.onnx import protos

Scope = onnx.GraphProto | onnx.FunctionProto
FunctionKey = tuple[str, str, str]


def refill(field: Any, items: Any) -> None:
    """protobuf copies the items, so older references to them no longer point into the model."""
    items = list(items)
    del field[:]
    field.extend(items)


def remove_where(field: Any, is_unwanted: Callable[[Any], bool]) -> None:
    """References to the other items stay valid."""
    for index in reversed(range(len(field))):
        if is_unwanted(field[index]):
            del field[index]


def keep_named(field: Any, names: Collection[str]) -> None:
    remove_where(field, lambda each: each.name not in names)


def attribute(node: onnx.NodeProto, name: str, default: Any = None) -> Any:
    value = next((helper.get_attribute_value(each) for each in node.attribute if each.name == name), default)
    return value.decode() if isinstance(value, bytes) else value


def set_attribute(node: onnx.NodeProto, name: str, value: Any) -> None:
    """None or an empty list removes the attribute."""
    remove_where(node.attribute, lambda each: each.name == name)
    if value is not None and value != []:
        node.attribute.append(helper.make_attribute(name, value))


def inputs_of(scope: Scope) -> list[str]:
    return [each if isinstance(each, str) else each.name for each in scope.input]


def outputs_of(scope: Scope) -> list[str]:
    return [each if isinstance(each, str) else each.name for each in scope.output]


def set_outputs(graph: onnx.GraphProto, names: Iterable[str]) -> None:
    """The new outputs have no types."""
    refill(graph.output, (onnx.ValueInfoProto(name=name) for name in dict.fromkeys(names) if name))


def made_by(nodes: Iterable[onnx.NodeProto]) -> list[str]:
    return [name for node in nodes for name in node.output if name]


def uses_of(node: onnx.NodeProto) -> list[str]:
    """The node's inputs, and what its subgraphs read from outside."""
    names = [name for name in node.input if name]
    for graph in protos.subgraphs(node):
        own = {*inputs_of(graph), *(tensor.name for tensor in graph.initializer), *made_by(graph.node)}
        inner = [name for each in graph.node for name in uses_of(each)] + outputs_of(graph)
        names += [name for name in inner if name not in own]
    return names


def used_in(scope: Scope) -> set[str]:
    return {name for node in scope.node for name in uses_of(node)} | set(outputs_of(scope))


def defined_in(scope: Scope) -> Iterator[str]:
    """The names that the scope and its subgraphs define."""
    yield from inputs_of(scope)
    yield from (tensor.name for tensor in getattr(scope, "initializer", ()))
    for node in scope.node:
        for inner in protos.subgraphs(node):
            yield from defined_in(inner)
        yield from filter(None, node.output)


def place_of(scope: Scope, edge: str) -> int:
    """The index of the node that makes the edge."""
    return next(index for index, node in enumerate(scope.node) if edge in node.output)


def rename(scope: Scope, names: dict[str, str]) -> None:
    for node in scope.node:
        read_instead(node, names)
        node.output[:] = [names.get(name, name) for name in node.output]
    values = list(scope.value_info)
    if isinstance(scope, onnx.FunctionProto):
        for field in (scope.input, scope.output):
            field[:] = [names.get(name, name) for name in field]
    else:
        values += [*scope.input, *scope.output, *scope.initializer]
    for value in values:
        value.name = names.get(value.name, value.name)


def read_instead(node: onnx.NodeProto, edges: dict[str, str]) -> None:
    """Let a node and its subgraphs read other edges."""
    node.input[:] = [edges.get(name, name) for name in node.input]
    for inner in protos.subgraphs(node):
        rename(inner, edges)


def redirect(scope: Scope, edges: dict[str, str]) -> None:
    """Let every node read the new edges in place of the old, and remove the nodes that only served the old."""
    for node in scope.node:
        read_instead(node, edges)
    remove_dead_nodes(scope, edges)


def remove_dead_nodes(scope: Scope, edges: Iterable[str]) -> None:
    """Remove the nodes that only led to these edges, if nothing reads them now. Other dead nodes may hold the bug."""
    dead, used = set(edges), set(outputs_of(scope))
    for index in reversed(range(len(scope.node))):
        node = scope.node[index]
        if dead.intersection(node.output) and not used.intersection(node.output):
            dead.update(uses_of(node))
            del scope.node[index]
        else:
            used.update(uses_of(node))


def function_key(function: onnx.FunctionProto) -> FunctionKey:
    return function.domain, function.name, function.overload


def call_key(node: onnx.NodeProto) -> FunctionKey:
    return node.domain, node.op_type, node.overload


def calls_of(proto: onnx.ModelProto, function: Any) -> list[onnx.NodeProto]:
    return [node for node in protos.every_node(proto) if call_key(node) == function_key(function)]


def uncalled(proto: onnx.ModelProto) -> set[FunctionKey]:
    """The local functions that the main graph does not reach."""
    called = {call_key(body.owner) for body in bodies_of(proto)} if proto.functions else set()
    return set(map(function_key, proto.functions)) - called


def drop_functions(proto: onnx.ModelProto, keys: Collection[FunctionKey]) -> None:
    remove_where(proto.functions, lambda function: function_key(function) in keys)


@dataclass(frozen=True)
class Body:
    """A subgraph or a local function, together with one node that runs it."""

    scope: Scope
    owner: onnx.NodeProto
    """The node that holds the subgraph, or calls the function."""
    outer: Scope
    """The scope that the owner is in."""
    parent: "Body | None"
    """The body that the owner is in, or None in the main graph."""

    @property
    def op(self) -> str:
        """The owner's operator. It is "call" for a function, and empty for an operator of another domain."""
        return "call" if self.is_function else str(self.owner.op_type) if self.owner.domain in protos.STANDARD else ""

    @property
    def is_function(self) -> bool:
        return isinstance(self.scope, onnx.FunctionProto)

    @property
    def enclosing(self) -> onnx.FunctionProto | None:
        """The function that the owner is in, at any depth."""
        if isinstance(self.outer, onnx.FunctionProto):
            return self.outer
        return self.parent.enclosing if self.parent else None

    @property
    def states(self) -> range:
        """The indices, among the owner's inputs, of the values that a loop carries between iterations."""
        if self.op == "Scan":
            return range(len(self.owner.input) - attribute(self.owner, "num_scan_inputs"))
        return range(2, len(self.owner.input)) if self.op == "Loop" else range(0)

    @property
    def results(self) -> list[str]:
        """The body's outputs that become the owner's: all but a Loop's condition."""
        return outputs_of(self.scope)[self.op == "Loop" :]

    def is_taken(self, condition: Any) -> bool:
        """Whether an If runs this branch."""
        return attribute(self.owner, "then_branch" if np.all(condition) else "else_branch") is self.scope


def bodies_of(proto: onnx.ModelProto) -> list[Body]:
    """From the outside in. A function is listed once for each call, but the bodies inside it only once."""
    functions = {function_key(function): [function] for function in proto.functions}

    def inside(outer: Scope, parent: Body | None) -> Iterator[Body]:
        for node in outer.node:
            for scope in [*protos.subgraphs(node), *functions.get(call_key(node), ())]:
                yield Body(scope, node, outer, parent)

    found, entered = list(inside(proto.graph, None)), set()
    for body in found:
        if not body.is_function or call_key(body.owner) not in entered:
            entered.add(call_key(body.owner))
            found += inside(body.scope, body)
    return found
