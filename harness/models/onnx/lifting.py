"""Lifting: putting a branch, one iteration of a loop or a function in the place of the node that runs it."""

import copy
from collections import Counter
from typing import Any

import numpy as np
import onnx
from onnx import helper

from harness.models.onnx import protos, scopes
from harness.models.onnx.editor import Editor
from harness.models.onnx.scopes import Body, Scope, attribute, defined_in, remove_dead_nodes


def can_lift(editor: Editor, body: Body) -> bool:
    is_known = body.op in ("If", "Loop", "call") or (body.op == "Scan" and editor.opset >= 9)  # Scan-8 has a batch axis
    return is_known and any(body.owner.output)


def lift(editor: Editor, body: Body, iteration: int = 0, keep_dead_nodes: bool = False) -> dict[str, str]:
    """Returns the new names of the body's edges. A loop starts from the owner's state inputs, in any `iteration`."""
    owner, scope = copy.deepcopy(body.owner), copy.deepcopy(body.scope)
    if isinstance(scope, onnx.FunctionProto):
        _fill_in_attributes(scope, owner)
        imports = (body.enclosing or editor.proto).opset_import
        imports.extend([new for new in scope.opset_import if all(new.domain != old.domain for old in imports)])
    before, arguments = _arguments(editor, body, iteration)
    after, results = _results(editor, body)
    names = _free_names(editor, body) | dict(zip(scopes.inputs_of(scope), arguments, strict=False))
    unbound = set(scopes.made_by(scope.node))
    for inner, outer in zip(body.results, results, strict=False):
        if outer and inner in unbound:
            unbound.remove(inner)
            names[inner] = outer
        elif outer:
            after.insert(0, helper.make_node("Identity", [names.get(inner, inner)], [outer]))
    scopes.rename(scope, names)
    for node in protos.all_nodes(scope) if body.is_function else ():
        node.ClearField("name")  # another call would give the same ones
    if isinstance(scope, onnx.GraphProto):
        before += _move_constants(editor, scope, body.outer)
    place = scopes.place_of(body.outer, next(filter(None, owner.output)))
    del body.outer.node[place]
    for offset, node in enumerate([*before, *scope.node, *after]):
        body.outer.node.insert(place + offset, node)
    if not keep_dead_nodes:
        remove_dead_nodes(body.outer, [*owner.input, *arguments, *(set(scopes.outputs_of(scope)) - set(results))])
    return names


def shorten(editor: Editor, body: Body, iterations: int, values: dict[str, Any]) -> None:
    """Let a loop of the main graph stop after so many iterations."""
    owner, old = body.owner, list(body.owner.input)
    if body.op == "Loop":
        owner.input[0] = (editor.add_input if old[0] in editor.inputs else editor.add_constant)(
            np.array(iterations, np.int64)
        )
    for place, axis, is_reversed in _scanned(body):
        part = np.moveaxis(values[old[place]], axis, 0)[slice(-iterations, None) if is_reversed else slice(iterations)]
        owner.input[place] = editor.add_input(np.moveaxis(part, 0, axis).copy())
    remove_dead_nodes(body.outer, old)


def most_iterations(body: Body, values: dict[str, Any]) -> int | None:
    """None for a Loop that only its condition ends."""
    for place, axis, _ in _scanned(body):
        return int(values[body.owner.input[place]].shape[axis])
    return int(values[body.owner.input[0]].flat[0]) if body.owner.input[0] else None


def _scanned(body: Body) -> list[tuple[int, int, bool]]:
    """The place and axis of each input that a Scan walks along, and whether it starts at the end."""
    places = range(len(body.states), len(body.owner.input)) if body.op == "Scan" else ()
    axes, ways = (attribute(body.owner, f"scan_input_{name}", [0] * len(places)) for name in ("axes", "directions"))
    return list(zip(places, axes, map(bool, ways), strict=False))


def _arguments(editor: Editor, body: Body, iteration: int) -> tuple[list[onnx.NodeProto], list[str]]:
    given, nodes = list(body.owner.input), []
    if body.op == "If":
        return [], []
    if body.op == "Loop":
        go_on = "".join(given[1:2]) or editor.add_constant(np.array(True))
        return [], [editor.add_input(np.array(iteration, np.int64)), go_on, *given[2:]]
    for place, axis, is_reversed in _scanned(body):
        index = editor.add_constant(np.array(-1 - iteration if is_reversed else iteration, np.int64))
        nodes.append(helper.make_node("Gather", [given[place], index], [editor.fresh("element")], axis=axis))
        given[place] = nodes[-1].output[0]
    return nodes, given + [""] * len(body.scope.input)


def _results(editor: Editor, body: Body) -> tuple[list[onnx.NodeProto], list[str]]:
    """A loop stacks what its iterations give, so such an output needs one more axis."""
    results, nodes = list(body.owner.output), []
    gathered = range(len(body.states), len(results)) if body.op in ("Loop", "Scan") else ()
    for place, axis in zip(gathered, attribute(body.owner, "scan_output_axes", [0] * len(gathered)), strict=False):
        if whole := results[place]:
            results[place] = one = editor.fresh("element")
            if editor.opset < 13:
                nodes.append(helper.make_node("Unsqueeze", [one], [whole], axes=[axis]))
            else:
                nodes.append(
                    helper.make_node("Unsqueeze", [one, editor.add_constant(np.array([axis], np.int64))], [whole])
                )
    return nodes, results


def _free_names(editor: Editor, body: Body) -> dict[str, str]:
    """New names for the body's edges that clash with outer ones. The rest stay, since a symptom may quote them."""
    taken = Counter(defined_in(body.enclosing or editor.graph))
    taken -= Counter(name for graph in protos.subgraphs(body.owner) for name in defined_in(graph))
    return {name: editor.fresh(name) for name in dict.fromkeys(defined_in(body.scope)) if name in taken}


def _fill_in_attributes(function: onnx.FunctionProto, call: onnx.NodeProto) -> None:
    given = {each.name: each for each in [*function.attribute_proto, *call.attribute]}
    for node in list(protos.all_nodes(function)):
        scopes.remove_where(node.attribute, lambda each: each.ref_attr_name not in ("", *given))
        for own in (each for each in node.attribute if each.ref_attr_name):
            name = own.name
            own.CopyFrom(given[own.ref_attr_name])
            own.name = name


def _move_constants(editor: Editor, graph: onnx.GraphProto, outer: Scope) -> list[onnx.NodeProto]:
    """Move the initializers to `outer`. If it can have none, return Constant nodes for them."""
    if isinstance(outer, onnx.FunctionProto) or editor.proto.ir_version < 4:
        return [helper.make_node("Constant", [], [tensor.name], value=tensor) for tensor in graph.initializer]
    outer.initializer.extend(graph.initializer)
    outer.value_info.extend(graph.value_info)
    return []
