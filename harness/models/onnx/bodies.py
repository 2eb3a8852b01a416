"""Making a subgraph or a function smaller where it stands."""

from collections.abc import Collection
from typing import Any

import numpy as np
import onnx
from onnx import helper

from harness.models.onnx import lifting, protos
from harness.models.onnx.drafts import Body, Draft, sweep, used_in, visible_in
from harness.models.onnx.edits import refill, uses_of, value_info
from harness.models.onnx.scopes import inputs_of, outputs_of, rename

_REWIRED = ("If", "Loop", "Scan", "call")


def bring_to_light(draft: Draft, body: Body) -> dict[str, str] | None:
    """Lift a body all the way out, for an oracle to give its edges' values. Returns their names there."""
    names = {name: name for name in visible_in(body.scope)}
    level: Body | None = body
    while level:
        if not lifting.can_lift(draft, level):
            return None
        new = lifting.lift(draft, level, sweeps=False)
        names, level = {name: new.get(old, old) for name, old in names.items()}, level.parent
    graph, wanted = draft.proto.graph, [name for name in dict.fromkeys(names.values()) if name]
    refill(graph.output, (onnx.ValueInfoProto(name=name) for name in wanted))
    sweep(graph, [name for node in graph.node for name in node.output])
    return names


def remove_nodes(draft: Draft, body: Body, kept: Collection[int], values: dict[str, Any], exact: bool) -> bool:
    """Leave only those nodes in a body. False where that cannot be done.

    What a removed node made is taken from an earlier edge of the same type and shape, so the body keeps its outputs.
    Or it is `exact`: the nodes that stay are fed their true values, and what they give becomes an output of the model.
    """
    scope, results = body.scope, body.results
    nodes, was_used = list(scope.node), used_in(scope)
    makers = {name: node for index, node in enumerate(nodes) if index not in kept for name in node.output if name}
    constants = _constants(draft, nodes)

    def stand_in(edge: str, may_bypass: bool) -> str:
        if not isinstance(value := values.get(edge), np.ndarray):
            return ""
        if edge in constants:
            return draft.constant(value)
        reached = [edge]
        for name in reached if may_bypass else ():
            if name in makers:
                reached += [each for each in uses_of(makers[name]) if each not in reached]
            elif name not in constants and _is_alike(values.get(name), value):
                return name
        given = (name for name in inputs_of(scope) if may_bypass and _is_alike(values.get(name), value))
        return next(given, None) or draft.input(value)

    read = {name for index in kept for name in uses_of(nodes[index])}
    edges = {name: stand_in(name, not exact) for name in makers if name in read}
    stubs = {name: stand_in(name, True) for name in makers if name in outputs_of(scope)}
    if "" in (*edges.values(), *stubs.values()):
        return False
    for index in reversed(range(len(nodes))):
        if index not in kept:
            del scope.node[index]
    draft.redirect(scope, edges)
    unread = was_used - used_in(scope)
    loose = [name for node in scope.node for name in node.output if name in unread]
    renamed: dict[str, str] = {}
    for old, new in stubs.items():
        if new in loose and new not in renamed and not exact:
            renamed[new] = old
        else:
            scope.node.append(helper.make_node("Identity", [new], [old]))
    rename(scope, renamed)
    if not exact:
        return True
    if not all(_expose(draft, body, name, values.get(name)) for name in loose):
        return False
    for place in reversed(range(len(body.states), len(results))):
        if results[place] in stubs:
            drop_output(draft, body, place)
    return True


def drop_output(draft: Draft, body: Body, place: int) -> bool:
    """Take one output from the body's holder, and from those around it that only pass it on.

    A loop's state then keeps its first value. False where something reads it.
    """
    holder, outer, parent = body.holder, body.outer, body.parent
    if body.op not in _REWIRED or len(holder.output) < 2 or place >= len(holder.output):
        return False
    name = holder.output[place]
    if any(name in uses_of(node) for node in outer.node):
        return False
    if name in outputs_of(outer):
        if parent is None and len(outer.output) > 1:
            del outer.output[outputs_of(outer).index(name)]
        elif not (parent and name in parent.results and drop_output(draft, parent, parent.results.index(name))):
            return False
    old, states = list(holder.input), body.states
    if place < len(states):
        formal = inputs_of(body.scope)[states[place]]
        del body.scope.input[states[place]]
        rename(body.scope, {formal: holder.input.pop(states[place])})
    elif body.op == "Scan":
        _drop_setting(holder, "scan_output_", place - len(states))
    for scope in [body.scope] if body.is_function else protos.subgraphs(holder):
        gone = outputs_of(scope)[place + (body.op == "Loop")]
        del scope.output[place + (body.op == "Loop")]
        sweep(scope, [gone])
    for node in draft.calls(body.scope) if body.is_function else [holder]:
        del node.output[place : place + 1]
    sweep(outer, old)
    return True


def drop_scanned(draft: Draft, body: Body, place: int) -> bool:
    """Take from a Scan an input that its body does not read."""
    first = len(body.states)
    if body.op != "Scan" or place < first or len(body.holder.input) - first < 2:
        return False
    if place >= len(body.scope.input) or inputs_of(body.scope)[place] in used_in(body.scope):
        return False
    del body.scope.input[place]
    next(each for each in body.holder.attribute if each.name == "num_scan_inputs").i -= 1
    _drop_setting(body.holder, "scan_input_", place - first)
    sweep(body.outer, [body.holder.input.pop(place)])
    return True


def _drop_setting(scan: onnx.NodeProto, prefix: str, place: int) -> None:
    for each in scan.attribute:
        if each.name.startswith(prefix):
            del each.ints[place : place + 1]


def _expose(draft: Draft, body: Body | None, edge: str, value: Any) -> bool:
    """Hand an edge out through every holder, until it is an output of the model."""
    while body:
        if body.op not in _REWIRED or not isinstance(value, np.ndarray):
            return False
        holder = body.holder
        holder.output.extend([""] * (len(body.results) - len(holder.output)))
        if isinstance(body.scope, onnx.FunctionProto):
            for call in draft.calls(body.scope):
                call.output.append(draft.fresh("exposed"))
            body.scope.output.append(edge)
        else:
            holder.output.append(draft.fresh("exposed"))
            for graph in protos.subgraphs(holder):
                own = edge if graph is body.scope else _copy_in(draft, graph, value)
                graph.output.append(value_info(own, value, [None] * value.ndim))
            for each in holder.attribute:
                each.ints.extend([0] * each.name.startswith("scan_output_"))
        edge, value, body = holder.output[-1], value[None] if body.op in ("Loop", "Scan") else value, body.parent
    draft.proto.graph.output.append(onnx.ValueInfoProto(name=edge))
    return True


def _copy_in(draft: Draft, branch: onnx.GraphProto, like: Any) -> str:
    source = next((name for name, value in draft.inputs.items() if _is_alike(value, like)), None) or draft.input(like)
    branch.node.append(helper.make_node("Identity", [source], [name := draft.fresh("other")]))
    return name


def _constants(draft: Draft, nodes: list[onnx.NodeProto]) -> set[str]:
    """What was constant stays constant, since optimizers act on that."""
    names = {tensor.name for graph in protos.every_graph(draft.proto) for tensor in graph.initializer}
    for node in nodes:
        if names.issuperset(uses_of(node)):
            names.update(node.output)
    return names


def _is_alike(one: Any, other: Any) -> bool:
    return isinstance(one, np.ndarray) and (one.dtype, one.shape) == (other.dtype, other.shape)
