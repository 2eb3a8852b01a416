"""Changes that put an ONNX node in new surroundings. Each returns what it did, or None if it does not apply."""

import functools
from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np
import onnx
from onnx import helper

from harness.case import dtypes
from harness.hunt.variation.onnx.node_changes import add_output, change_attribute
from harness.hunt.variation.onnx.queries import nodes_of, numeric, parameters_of, types_of
from harness.models.onnx.editor import Editor
from harness.models.onnx.scopes import made_by, outputs_of, refill, rename, uses_of

Steps = list[tuple[str, list[str], dict[str, Any]]]
"""Nodes in a row: each one's operator, its inputs after the first, and its attributes."""
_QUANTIZERS = ("QuantizeLinear", "DequantizeLinear")


def _surround(
    editor: Editor, node: onnx.NodeProto, before: Callable[[str], Steps], after: Callable[[str], Steps]
) -> bool:
    """`before` gives the nodes to put on each input of the node, and `after` those for each output."""
    graph, parameters, count = editor.graph, parameters_of(editor), len(editor.graph.node)
    for index, edge in enumerate(node.input):
        for op, operands, settings in before(edge) if edge and edge not in parameters else []:
            place = list(graph.node).index(node)
            node.input[index] = editor.add_node(place, op, [node.input[index], *operands], **settings)
    for index, edge in enumerate(node.output):
        if steps := after(edge) if edge else []:
            place = list(graph.node).index(node)
            node.output[index] = last = editor.fresh("edge")
            for offset, (op, operands, settings) in enumerate(steps, 1):
                last = editor.add_node(place + offset, op, [last, *operands], **settings)
            graph.node[place + len(steps)].output[0] = edge
    return len(graph.node) > count


def quantize(editor: Editor, random: Random) -> str | None:
    """Quantize one node, as a static quantizer does. A runtime's integer kernel may ignore one of its attributes."""
    if not (nodes := [node for node in nodes_of(editor, nested=False) if node.op_type not in _QUANTIZERS]):
        return None
    node, types, constants = random.choice(nodes), types_of(editor), numeric(editor.constants())
    wide = ["int16", "uint16"] * (editor.opset >= 21)
    dtype, is_one_grid = random.choice(["uint8", "uint8", "int8", "int8", *wide]), random.random() < 0.5

    def draw() -> tuple[float, int]:
        return random.choice([0.125, 0.25, 0.5]), random.choice([0, 0, 10, 100])

    shared = draw()

    def pair(edge: str) -> Steps:
        if edge not in types or types[edge].dtype != "float32":
            return []
        scale, zero = shared if is_one_grid else draw()
        grid = [editor.add_constant(np.array(scale, np.float32)), editor.add_constant(np.array(zero, dtype))]
        if edge in constants and sum(edge in uses_of(each) for each in editor.graph.node) == 1:
            steps = np.nan_to_num(constants[edge].astype(np.float64) / scale)
            stored = np.clip(np.round(steps) + zero, *dtypes.integer_range(dtype))
            editor.set_value(edge, np.asarray(stored).astype(dtype))
            return [("DequantizeLinear", grid, {})]
        return [(op, grid, {}) for op in _QUANTIZERS]

    return f"{node.op_type} quantized" if _surround(editor, node, pair, pair) else None


def transpose(editor: Editor, random: Random) -> str | None:
    """Transpose the inputs and outputs. Optimizers move such transposes through the model, to cancel them."""
    graph, types, count = editor.graph, types_of(editor), len(editor.graph.node)
    order = functools.cache(lambda rank: random.sample(range(rank), rank))
    for name, array in numeric(editor.inputs).items():
        if array.ndim > 1:
            editor.remove(name)
            turned = editor.add_input(array.transpose(np.argsort(order(array.ndim))).copy())
            editor.add_node(0, "Transpose", [turned], name, perm=order(array.ndim))
    for output in graph.output:
        if output.name in types and (rank := len(types[output.name].shape or ())) > 1:
            back = np.argsort(order(rank)).tolist()
            output.name = editor.add_node(len(graph.node), "Transpose", [output.name], perm=back)
    return "the inputs and outputs transposed" if len(graph.node) > count else None


def cast(editor: Editor, random: Random) -> str | None:
    """Run one node in another precision, as mixed precision does. Several fusions absorb such casts."""
    if not (nodes := nodes_of(editor, nested=False)):
        return None
    node, types, inner = random.choice(nodes), types_of(editor), random.choice(["float16", "float32", "float64"])

    def to(edge: str, dtype: str | None = None) -> Steps:
        own = types[edge].dtype if edge in types else None
        if own not in ("float16", "float32", "float64") or own == inner:
            return []
        return [("Cast", [], {"to": helper.np_dtype_to_tensor_dtype(np.dtype(dtype or own))})]

    return f"{node.op_type} run in {inner}" if _surround(editor, node, lambda edge: to(edge, inner), to) else None


def twin(editor: Editor, random: Random) -> str | None:
    """Add a copy of a node with one attribute changed. Optimizers merge nodes that they think are equal."""
    if not (nodes := nodes_of(editor, nested=False)):
        return None
    node = random.choice(nodes)
    editor.graph.node.append(node)
    second = editor.graph.node[-1]
    second.ClearField("name")
    for index, name in enumerate(node.output):
        second.output[index] = name and editor.fresh("edge")
    change_attribute(editor, random, second)
    add_output(editor, second.output[0] or second.output[-1], random)
    return f"a second {node.op_type} beside the first"


def nest(editor: Editor, random: Random) -> str | None:
    """Some nodes in a row go into an If, where their constants and their neighbours are in another scope."""
    graph, nodes = editor.graph, list(editor.graph.node)
    if not nodes:
        return None
    start = random.choice([0, random.randrange(len(nodes))])
    end = random.choice([len(nodes), random.randint(start + 1, len(nodes))])
    needed = {name for node in nodes[end:] for name in uses_of(node)} | set(outputs_of(graph))
    made = made_by(nodes[start:end])
    results = [name for name in made if name in needed]
    flag = (editor.add_constant if random.random() < 0.5 else editor.add_input)(np.array(True))
    branches = {}
    for side in ("then", "else"):
        outputs = [onnx.ValueInfoProto(name=name) for name in results]
        branch = branches[f"{side}_branch"] = helper.make_graph(nodes[start:end], side, [], outputs)
        rename(branch, {name: f"{flag}_{side}_{name}" for name in made})
    refill(graph.node, [*nodes[:start], helper.make_node("If", [flag], results, **branches), *nodes[end:]])
    return "some nodes put in a branch"
