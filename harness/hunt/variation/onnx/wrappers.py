"""Changes that put an ONNX node in new surroundings. Each says what it did, or None where it does not apply."""

import functools
from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np
import onnx
from onnx import helper

from harness.case import dtypes
from harness.hunt.variation.onnx.node_changes import change_attribute
from harness.hunt.variation.onnx.sketch import Sketch
from harness.models.onnx.edits import refill, uses_of
from harness.models.onnx.scopes import rename

Steps = list[tuple[str, list[str], dict[str, Any]]]
"""Nodes in a row: each one's operator, its inputs after the first, and its attributes."""
_QUANTIZERS = ("QuantizeLinear", "DequantizeLinear")


def _surround(
    sketch: Sketch, node: onnx.NodeProto, before: Callable[[str], Steps], after: Callable[[str], Steps]
) -> bool:
    """Each function is given an edge of the node, and says what to put on it."""
    graph, parameters, count = sketch.graph, sketch.parameters(), len(sketch.graph.node)
    for index, edge in enumerate(node.input):
        for op, operands, settings in before(edge) if edge and edge not in parameters else []:
            place = list(graph.node).index(node)
            node.input[index] = sketch.add_node(place, op, [node.input[index], *operands], **settings)
    for index, edge in enumerate(node.output):
        if steps := after(edge) if edge else []:
            place = list(graph.node).index(node)
            node.output[index] = last = sketch.fresh("t")
            for offset, (op, operands, settings) in enumerate(steps, 1):
                last = sketch.add_node(place + offset, op, [last, *operands], **settings)
            graph.node[place + len(steps)].output[0] = edge
    return len(graph.node) > count


def _outer_nodes(sketch: Sketch) -> list[onnx.NodeProto]:
    return [node for node in sketch.graph.node if not node.domain and node.op_type != "Constant"]


def quantize(sketch: Sketch, random: Random) -> str | None:
    """As a static quantizer does. Runtimes then look for an integer kernel, which may lack a trait of the node."""
    if not (nodes := [node for node in _outer_nodes(sketch) if node.op_type not in _QUANTIZERS]):
        return None
    node, kinds, constants = random.choice(nodes), sketch.kinds(), sketch.constants()
    wide = ["int16", "uint16"] * (sketch.opset.version >= 21)
    dtype, is_one_grid = random.choice(["uint8", "uint8", "int8", "int8", *wide]), random.random() < 0.5

    def draw() -> tuple[float, int]:
        return random.choice([0.125, 0.25, 0.5]), random.choice([0, 0, 10, 100])

    shared = draw()

    def pair(edge: str) -> Steps:
        if edge not in kinds or kinds[edge].dtype != "float32":
            return []
        scale, zero = shared if is_one_grid else draw()
        grid = [sketch.add_constant(np.array(scale, np.float32)), sketch.add_constant(np.array(zero, dtype))]
        if edge in constants and sum(edge in uses_of(each) for each in sketch.graph.node) == 1:
            steps = np.nan_to_num(constants[edge].astype(np.float64) / scale)
            stored = np.clip(np.round(steps) + zero, *dtypes.integer_range(dtype))
            sketch.put(edge, np.asarray(stored).astype(dtype))
            return [("DequantizeLinear", grid, {})]
        return [(op, grid, {}) for op in _QUANTIZERS]

    return f"{node.op_type} quantized" if _surround(sketch, node, pair, pair) else None


def transpose(sketch: Sketch, random: Random) -> str | None:
    """As a change of layout does. Optimizers move the transposes through the model, to cancel them."""
    graph, kinds, count = sketch.graph, sketch.kinds(), len(sketch.graph.node)
    order = functools.cache(lambda rank: random.sample(range(rank), rank))
    for name, array in sketch.fed().items():
        if array.ndim > 1:
            sketch.remove(name)
            turned = sketch.add_input(array.transpose(np.argsort(order(array.ndim))).copy())
            graph.node.insert(0, helper.make_node("Transpose", [turned], [name], perm=order(array.ndim)))
    for output in graph.output:
        if output.name in kinds and (rank := len(kinds[output.name].shape or ())) > 1:
            back = np.argsort(order(rank)).tolist()
            output.name = sketch.add_node(len(graph.node), "Transpose", [output.name], perm=back)
    return "the inputs and outputs transposed" if len(graph.node) > count else None


def cast(sketch: Sketch, random: Random) -> str | None:
    """As mixed precision does. Several fusions take such casts in."""
    if not (nodes := _outer_nodes(sketch)):
        return None
    node, kinds, inner = random.choice(nodes), sketch.kinds(), random.choice(["float16", "float32", "float64"])

    def to(edge: str, dtype: str | None = None) -> Steps:
        own = kinds[edge].dtype if edge in kinds else None
        if own not in ("float16", "float32", "float64") or own == inner:
            return []
        return [("Cast", [], {"to": helper.np_dtype_to_tensor_dtype(np.dtype(dtype or own))})]

    return f"{node.op_type} run in {inner}" if _surround(sketch, node, lambda edge: to(edge, inner), to) else None


def twin(sketch: Sketch, random: Random) -> str | None:
    """Optimizers merge nodes that they take for equal."""
    if not (nodes := _outer_nodes(sketch)):
        return None
    node = random.choice(nodes)
    sketch.graph.node.append(node)
    second = sketch.graph.node[-1]
    second.ClearField("name")
    for index, name in enumerate(node.output):
        second.output[index] = name and sketch.fresh("t")
    change_attribute(sketch, random, [second])
    result = second.output[0] or second.output[-1]
    result = sketch.add_node(len(sketch.graph.node), "Abs", [result]) if random.random() < 0.5 else result
    sketch.graph.output.append(onnx.ValueInfoProto(name=result))
    return f"a second {node.op_type} beside the first"


def nest(sketch: Sketch, random: Random) -> str | None:
    """Some nodes in a row go into an If, where their constants and their neighbours are in another scope."""
    graph, nodes = sketch.graph, list(sketch.graph.node)
    if not nodes:
        return None
    start = random.choice([0, random.randrange(len(nodes))])
    end = random.choice([len(nodes), random.randint(start + 1, len(nodes))])
    needed = {name for node in nodes[end:] for name in uses_of(node)} | {value.name for value in graph.output}
    made = [name for node in nodes[start:end] for name in node.output if name]
    results = [name for name in made if name in needed]
    flag = (sketch.add_constant if random.random() < 0.5 else sketch.add_input)(np.array(True))
    branches = {}
    for side in ("then", "else"):
        outputs = [onnx.ValueInfoProto(name=name) for name in results]
        branch = branches[f"{side}_branch"] = helper.make_graph(nodes[start:end], side, [], outputs)
        rename(branch, {name: f"{flag}_{side}_{name}" for name in made})
    refill(graph.node, [*nodes[:start], helper.make_node("If", [flag], results, **branches), *nodes[end:]])
    return "some nodes put in a branch"
