"""The names in a graph or a local function, which protobuf spells differently for the two."""

from collections.abc import Collection, Iterator

import onnx

from harness.models.onnx import protos

Scope = onnx.GraphProto | onnx.FunctionProto
FunctionKey = tuple[str, str, str]


def inputs_of(scope: Scope) -> list[str]:
    return [each if isinstance(each, str) else each.name for each in scope.input]


def outputs_of(scope: Scope) -> list[str]:
    return [each if isinstance(each, str) else each.name for each in scope.output]


def defined_in(scope: Scope) -> Iterator[str]:
    """Its subgraphs' names too."""
    yield from inputs_of(scope)
    yield from (tensor.name for tensor in getattr(scope, "initializer", ()))
    for node in scope.node:
        for inner in protos.subgraphs(node):
            yield from defined_in(inner)
        yield from filter(None, node.output)


def rename(scope: Scope, names: dict[str, str]) -> None:
    lists = [field for node in scope.node for field in (node.input, node.output)]
    values = list(scope.value_info)
    if isinstance(scope, onnx.FunctionProto):
        lists += [scope.input, scope.output]
    else:
        values += [*scope.input, *scope.output, *scope.initializer]
    for field in lists:
        field[:] = [names.get(name, name) for name in field]
    for value in values:
        value.name = names.get(value.name, value.name)
    for node in scope.node:
        for inner in protos.subgraphs(node):
            rename(inner, names)


def read_instead(node: onnx.NodeProto, edges: dict[str, str]) -> None:
    """Let a node and its subgraphs read other edges."""
    node.input[:] = [edges.get(name, name) for name in node.input]
    for inner in protos.subgraphs(node):
        rename(inner, edges)


def function_key(function: onnx.FunctionProto) -> FunctionKey:
    return function.domain, function.name, function.overload


def call_key(node: onnx.NodeProto) -> FunctionKey:
    return node.domain, node.op_type, node.overload


def uncalled(proto: onnx.ModelProto) -> set[FunctionKey]:
    """The local functions that its graph does not reach."""
    left = {function_key(function): function for function in proto.functions}
    scopes: list[Scope] = [proto.graph] if left else []
    for scope in scopes:
        scopes += [left.pop(call_key(node)) for node in protos.all_nodes(scope) if call_key(node) in left]
    return set(left)


def drop_functions(proto: onnx.ModelProto, keys: Collection[FunctionKey]) -> None:
    for index in reversed(range(len(proto.functions))):
        if function_key(proto.functions[index]) in keys:
            del proto.functions[index]
