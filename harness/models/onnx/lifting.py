"""Putting a branch, one round of a loop or a function in the place of the node that holds it."""

import copy
from collections import Counter
from typing import Any

import numpy as np
import onnx
from onnx import helper

from harness.models.onnx import protos
from harness.models.onnx.drafts import Body, Draft, attribute, insert, place_of, sweep
from harness.models.onnx.scopes import Scope, defined_in, inputs_of, outputs_of, rename


def can_lift(draft: Draft, body: Body) -> bool:
    is_known = body.op in ("If", "Loop", "call") or (body.op == "Scan" and draft.opset >= 9)  # before, it had batches
    return is_known and any(body.holder.output)


def lift(draft: Draft, body: Body, turn: int = 0, sweeps: bool = True) -> dict[str, str]:
    """Returns the new names of the body's edges. A loop's state is the one that it is given, whatever the `turn`."""
    holder, scope = copy.deepcopy(body.holder), copy.deepcopy(body.scope)
    if isinstance(scope, onnx.FunctionProto):
        _fill_in_attributes(scope, holder)
        imports = (body.enclosing or draft.proto).opset_import
        imports.extend([new for new in scope.opset_import if all(new.domain != old.domain for old in imports)])
    before, arguments = _arguments(draft, body, turn)
    after, results = _results(draft, body)
    names = _free_names(draft, body) | dict(zip(inputs_of(scope), arguments, strict=False))
    unbound = {name for node in scope.node for name in node.output}
    for inner, outer in zip(body.results, results, strict=False):
        if outer and inner in unbound:
            unbound.remove(inner)
            names[inner] = outer
        elif outer:
            after.insert(0, helper.make_node("Identity", [names.get(inner, inner)], [outer]))
    rename(scope, names)
    for node in protos.all_nodes(scope) if body.is_function else ():
        node.ClearField("name")  # another call would give the same ones
    if isinstance(scope, onnx.GraphProto):
        before += _move_constants(draft, scope, body.outer)
    place = place_of(body.outer, next(filter(None, holder.output)))
    del body.outer.node[place]
    insert(body.outer, place, [*before, *scope.node, *after])
    if sweeps:
        sweep(body.outer, [*holder.input, *arguments, *(set(outputs_of(scope)) - set(results))])
    return names


def shorten(draft: Draft, body: Body, rounds: int, values: dict[str, Any]) -> None:
    """Let a loop of the model's own graph stop after so many rounds."""
    holder, old = body.holder, list(body.holder.input)
    if body.op == "Loop":
        holder.input[0] = (draft.input if old[0] in draft.inputs else draft.constant)(np.array(rounds, np.int64))
    for place, axis, is_reversed in _scanned(body):
        part = np.moveaxis(values[old[place]], axis, 0)[slice(-rounds, None) if is_reversed else slice(rounds)]
        holder.input[place] = draft.input(np.moveaxis(part, 0, axis).copy())
    sweep(body.outer, old)


def most_rounds(body: Body, values: dict[str, Any]) -> int | None:
    """None where only its condition ends it."""
    for place, axis, _ in _scanned(body):
        return int(values[body.holder.input[place]].shape[axis])
    return int(values[body.holder.input[0]].flat[0]) if body.holder.input[0] else None


def _scanned(body: Body) -> list[tuple[int, int, bool]]:
    """The place and axis of each input that a Scan walks along, and whether it starts at the end."""
    places = range(len(body.states), len(body.holder.input)) if body.op == "Scan" else ()
    axes, ways = (attribute(body.holder, f"scan_input_{name}", [0] * len(places)) for name in ("axes", "directions"))
    return list(zip(places, axes, map(bool, ways), strict=False))


def _arguments(draft: Draft, body: Body, turn: int) -> tuple[list[onnx.NodeProto], list[str]]:
    given, nodes = list(body.holder.input), []
    if body.op == "If":
        return [], []
    if body.op == "Loop":
        go_on = "".join(given[1:2]) or draft.constant(np.array(True))
        return [], [draft.input(np.array(turn, np.int64)), go_on, *given[2:]]
    for place, axis, is_reversed in _scanned(body):
        index = draft.constant(np.array(-1 - turn if is_reversed else turn, np.int64))
        nodes.append(helper.make_node("Gather", [given[place], index], [draft.fresh("element")], axis=axis))
        given[place] = nodes[-1].output[0]
    return nodes, given + [""] * len(body.scope.input)


def _results(draft: Draft, body: Body) -> tuple[list[onnx.NodeProto], list[str]]:
    """What a loop gathers from its rounds has one more axis than what each gives."""
    results, nodes = list(body.holder.output), []
    gathered = range(len(body.states), len(results)) if body.op in ("Loop", "Scan") else ()
    for place, axis in zip(gathered, attribute(body.holder, "scan_output_axes", [0] * len(gathered)), strict=False):
        if whole := results[place]:
            results[place] = one = draft.fresh("element")
            if draft.opset < 13:
                nodes.append(helper.make_node("Unsqueeze", [one], [whole], axes=[axis]))
            else:
                nodes.append(helper.make_node("Unsqueeze", [one, draft.constant(np.array([axis], np.int64))], [whole]))
    return nodes, results


def _free_names(draft: Draft, body: Body) -> dict[str, str]:
    """Other names for those that are taken where the body goes. The rest stay, since a symptom may quote them."""
    taken = Counter(defined_in(body.enclosing or draft.proto.graph))
    taken -= Counter(name for graph in protos.subgraphs(body.holder) for name in defined_in(graph))
    return {name: draft.fresh(name) for name in dict.fromkeys(defined_in(body.scope)) if name in taken}


def _fill_in_attributes(function: onnx.FunctionProto, call: onnx.NodeProto) -> None:
    given = {each.name: each for each in [*function.attribute_proto, *call.attribute]}
    for node in list(protos.all_nodes(function)):
        for index in reversed(range(len(node.attribute))):
            own = node.attribute[index]
            if own.ref_attr_name in given:
                name = own.name
                own.CopyFrom(given[own.ref_attr_name])
                own.name = name
            elif own.ref_attr_name:
                del node.attribute[index]


def _move_constants(draft: Draft, graph: onnx.GraphProto, outer: Scope) -> list[onnx.NodeProto]:
    """Returns nodes for them, where `outer` can have no initializers."""
    if isinstance(outer, onnx.FunctionProto) or draft.proto.ir_version < 4:
        return [helper.make_node("Constant", [], [tensor.name], value=tensor) for tensor in graph.initializer]
    outer.initializer.extend(graph.initializer)
    outer.value_info.extend(graph.value_info)
    return []
