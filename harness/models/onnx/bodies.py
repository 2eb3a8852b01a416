"""Making a subgraph or a function smaller in place."""

from collections.abc import Collection
from typing import Any

import numpy as np
import onnx
from onnx import helper

from harness.models.onnx import lifting, protos, scopes
from harness.models.onnx.editor import Editor
from harness.models.onnx.scopes import Body, inputs_of, made_by, outputs_of, remove_dead_nodes, used_in, uses_of

_REWIRED = ("If", "Loop", "Scan", "call")


def prune(editor: Editor) -> None:
    """Give each function just the parameters that it reads, and remove unused functions, inputs and constants.

    So an edit inside a function may read a new input or constant of the main graph.
    """
    proto = editor.proto
    scopes.drop_functions(proto, scopes.uncalled(proto))
    for _ in proto.functions:  # one pass for each level of calls
        for function in proto.functions:
            _match_parameters(proto, function)
    for graph in protos.every_graph(proto):
        scopes.keep_named(graph.initializer, used_in(graph))
        scopes.keep_named(graph.value_info, set(made_by(graph.node)))
    editor.remove_unused()


def _match_parameters(proto: onnx.ModelProto, function: onnx.FunctionProto) -> None:
    used, own = used_in(function), {*function.input, *made_by(function.node)}
    kept, added = [name for name in function.input if name in used], sorted(used - own)
    for call in scopes.calls_of(proto, function) if kept + added != function.input else ():
        given = dict(zip(function.input, call.input, strict=False))
        call.input[:] = [given.get(name, "") for name in kept] + added
    function.input[:] = kept + added


def expose_edges(editor: Editor, body: Body) -> dict[str, str] | None:
    """Lift a body into the main graph and make its edges the outputs. Returns their names there."""
    names = {name: name for name in [*inputs_of(body.scope), *sorted(used_in(body.scope)), *made_by(body.scope.node)]}
    level: Body | None = body
    while level:
        if not lifting.can_lift(editor, level):
            return None
        new = lifting.lift(editor, level, keep_dead_nodes=True)
        names, level = {name: new.get(old, old) for name, old in names.items()}, level.parent
    scopes.set_outputs(editor.graph, names.values())
    remove_dead_nodes(editor.graph, made_by(editor.graph.node))
    return names


def remove_nodes(editor: Editor, body: Body, kept: Collection[int], values: dict[str, Any], exact: bool) -> bool:
    """Leave only the `kept` nodes in a body. Returns False if that cannot be done.

    An earlier edge of the same type and shape replaces each removed node's output, so the body keeps its outputs.
    With `exact`, the kept nodes are fed their true values instead, and their results become outputs of the model.
    """
    scope, results = body.scope, body.results
    nodes, was_used = list(scope.node), used_in(scope)
    makers = {name: node for index, node in enumerate(nodes) if index not in kept for name in node.output if name}
    constants = _constants(editor, nodes)

    def stand_in(edge: str, may_bypass: bool) -> str:
        if not isinstance(value := values.get(edge), np.ndarray):
            return ""
        if edge in constants:
            return editor.add_constant(value)
        reached = [edge]
        for name in reached if may_bypass else ():
            if name in makers:
                reached += [each for each in uses_of(makers[name]) if each not in reached]
            elif name not in constants and is_alike(values.get(name), value):
                return name
        given = (name for name in inputs_of(scope) if may_bypass and is_alike(values.get(name), value))
        return next(given, None) or editor.add_input(value)

    read = {name for index in kept for name in uses_of(nodes[index])}
    edges = {name: stand_in(name, not exact) for name in makers if name in read}
    stubs = {name: stand_in(name, True) for name in makers if name in outputs_of(scope)}
    if "" in (*edges.values(), *stubs.values()):
        return False
    for index in reversed(range(len(nodes))):
        if index not in kept:
            del scope.node[index]
    scopes.redirect(scope, edges)
    unread = was_used - used_in(scope)
    loose = [name for name in made_by(scope.node) if name in unread]
    renamed: dict[str, str] = {}
    for old, new in stubs.items():
        if new in loose and new not in renamed and not exact:
            renamed[new] = old
        else:
            scope.node.append(helper.make_node("Identity", [new], [old]))
    scopes.rename(scope, renamed)
    if not exact:
        return True
    if not all(_expose(editor, body, name, values.get(name)) for name in loose):
        return False
    for place in reversed(range(len(body.states), len(results))):
        if results[place] in stubs:
            drop_output(editor, body, place)
    return True


def drop_output(editor: Editor, body: Body, place: int) -> bool:
    """Remove one output of the body's owner, and of the outer owners that only pass it on.

    If it is a loop's state, the body then reads the initial value. Returns False if a node reads the output.
    """
    owner, outer, parent = body.owner, body.outer, body.parent
    if body.op not in _REWIRED or len(owner.output) < 2 or place >= len(owner.output):
        return False
    name = owner.output[place]
    if any(name in uses_of(node) for node in outer.node):
        return False
    if name in outputs_of(outer):
        if parent is None and len(outer.output) > 1:
            del outer.output[outputs_of(outer).index(name)]
        elif not (parent and name in parent.results and drop_output(editor, parent, parent.results.index(name))):
            return False
    old, states = list(owner.input), body.states
    if place < len(states):
        formal = inputs_of(body.scope)[states[place]]
        del body.scope.input[states[place]]
        scopes.rename(body.scope, {formal: owner.input.pop(states[place])})
    elif body.op == "Scan":
        _drop_setting(owner, "scan_output_", place - len(states))
    for scope in [body.scope] if body.is_function else protos.subgraphs(owner):
        gone = outputs_of(scope)[place + (body.op == "Loop")]
        del scope.output[place + (body.op == "Loop")]
        remove_dead_nodes(scope, [gone])
    for node in scopes.calls_of(editor.proto, body.scope) if body.is_function else [owner]:
        del node.output[place : place + 1]
    remove_dead_nodes(outer, old)
    return True


def drop_scanned(editor: Editor, body: Body, place: int) -> bool:
    """Remove a scanned input that the Scan's body does not read."""
    first = len(body.states)
    if body.op != "Scan" or place < first or len(body.owner.input) - first < 2:
        return False
    if place >= len(body.scope.input) or inputs_of(body.scope)[place] in used_in(body.scope):
        return False
    del body.scope.input[place]
    next(each for each in body.owner.attribute if each.name == "num_scan_inputs").i -= 1
    _drop_setting(body.owner, "scan_input_", place - first)
    remove_dead_nodes(body.outer, [body.owner.input.pop(place)])
    return True


def _drop_setting(scan: onnx.NodeProto, prefix: str, place: int) -> None:
    for each in scan.attribute:
        if each.name.startswith(prefix):
            del each.ints[place : place + 1]


def _expose(editor: Editor, body: Body | None, edge: str, value: Any) -> bool:
    """Pass an edge out through every owner, until it is an output of the model."""
    while body:
        if body.op not in _REWIRED or not isinstance(value, np.ndarray):
            return False
        owner = body.owner
        owner.output.extend([""] * (len(body.results) - len(owner.output)))
        if isinstance(body.scope, onnx.FunctionProto):
            for call in scopes.calls_of(editor.proto, body.scope):
                call.output.append(editor.fresh("exposed"))
            body.scope.output.append(edge)
        else:
            owner.output.append(editor.fresh("exposed"))
            for graph in protos.subgraphs(owner):
                own = edge if graph is body.scope else _copy_in(editor, graph, value)
                graph.output.append(protos.value_info(own, value, [None] * value.ndim))
            for each in owner.attribute:
                if each.name.startswith("scan_output_"):
                    each.ints.append(0)
        edge, value, body = owner.output[-1], value[None] if body.op in ("Loop", "Scan") else value, body.parent
    editor.graph.output.add(name=edge)
    return True


def _copy_in(editor: Editor, branch: onnx.GraphProto, like: Any) -> str:
    source = next((name for name, value in editor.inputs.items() if is_alike(value, like)), None) or editor.add_input(
        like
    )
    branch.node.append(helper.make_node("Identity", [source], [name := editor.fresh("other")]))
    return name


def _constants(editor: Editor, nodes: list[onnx.NodeProto]) -> set[str]:
    """What was constant stays constant, since optimizers act on that."""
    names = {tensor.name for graph in protos.every_graph(editor.proto) for tensor in graph.initializer}
    for node in nodes:
        if names.issuperset(uses_of(node)):
            names.update(node.output)
    return names


def is_alike(one: Any, other: Any) -> bool:
    are_tensors = isinstance(one, np.ndarray) and isinstance(other, np.ndarray)
    return are_tensors and (one.dtype, one.shape) == (other.dtype, other.shape)
