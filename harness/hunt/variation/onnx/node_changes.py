"""Changes to an ONNX model's nodes. Each returns what it did, or None if it does not apply."""

from random import Random
from typing import Any

import numpy as np
import onnx
from onnx import helper

from harness.hunt.variation.onnx.operators import FIXED_ATTRIBUTES, SIBLINGS, VALUES
from harness.hunt.variation.onnx.queries import data_of, nodes_of, numeric, parameters_of, schema_of, tensors_of
from harness.models.onnx.editor import Editor
from harness.models.onnx.scopes import attribute, made_by, outputs_of, set_attribute

_OPSETS = range(10, 25)
_Type = onnx.defs.OpSchema.AttrType


def sibling(editor: Editor, random: Random) -> str | None:
    choices = [(node, row) for node in nodes_of(editor) for row in SIBLINGS if node.op_type in row]
    if not choices:
        return None
    node, row = random.choice(choices)
    old, new = node.op_type, random.choice([op for op in row if op != node.op_type])
    if not schema_of(editor, new):
        return None
    before, node.op_type = schema_of(editor, old), new
    _adapt(editor, node, before)
    return f"{old} made {new}"


def opset(editor: Editor, random: Random) -> str | None:
    if editor.proto.functions:
        return None
    old = editor.opset
    convert(editor, random.choice([version for version in _OPSETS if version != old]))
    return f"opset {old} made {editor.opset}"


def convert(editor: Editor, opset: int) -> None:
    """Move the model to another opset. That may change its meaning, so the oracles give a new answer."""
    schemas = [(node, schema_of(editor, node.op_type)) for node in nodes_of(editor)]
    editor.set_opset(opset)
    editor.proto.ir_version = max(helper.find_min_ir_version_for([helper.make_opsetid("", opset)], True), 7)
    for node, before in schemas:
        _adapt(editor, node, before)


def _adapt(editor: Editor, node: onnx.NodeProto, before: Any) -> None:
    """Fit a node to its new schema. What was an attribute, such as `axes`, may be an input there, or the reverse."""
    schema = schema_of(editor, node.op_type)
    if schema is None or before is None:
        return
    for name, formal in zip(node.input[schema.max_input :], before.inputs[schema.max_input :], strict=False):
        if formal.name in schema.attributes and np.ndim(constant := numeric(editor.constants()).get(name, 0)) == 1:
            set_attribute(node, formal.name, constant.tolist())
    del node.input[schema.max_input :], node.output[schema.max_output :]
    for name in [each.name for each in node.attribute if each.name not in schema.attributes]:
        value, place = attribute(node, name), len(node.input)
        set_attribute(node, name, None)
        if place < len(schema.inputs) and schema.inputs[place].name == name:
            array = np.array(value, np.float32 if isinstance(value, float) else np.int64)
            node.input.append(editor.add_constant(array))


def swap(editor: Editor, random: Random) -> str | None:
    parameters = parameters_of(editor)
    operands = [(node, [i for i, n in enumerate(node.input) if n and n not in parameters]) for node in nodes_of(editor)]
    choices = [(node, places) for node, places in operands if len({node.input[place] for place in places}) > 1]
    if not choices:
        return None
    node, places = random.choice(choices)
    first, second = random.sample(places, 2)
    if random.random() < 0.2:
        node.input[first] = node.input[second]
        return f"one operand given twice to {node.op_type}"
    node.input[first], node.input[second] = node.input[second], node.input[first]
    return f"the operands of {node.op_type} swapped"


def change_attribute(editor: Editor, random: Random, only: onnx.NodeProto | None = None) -> str | None:
    """Change an attribute of one of the nodes, or remove an optional input."""
    nodes = nodes_of(editor) if only is None else [only]
    schemas = [(node, schema) for node in nodes if (schema := schema_of(editor, node.op_type))]
    choices = [(node, schema, name) for node, schema in schemas for name in sorted(schema.attributes)]
    choices += [(node, schema, "") for node, schema in schemas if len(node.input) > max(schema.min_input, 1)]
    if not (choices := [choice for choice in choices if choice[2] not in FIXED_ATTRIBUTES]):
        return None
    node, schema, name = random.choice(choices)
    if not name:
        del node.input[-1]
        return f"{node.op_type} without its last input"
    old = attribute(node, name)
    new = _other_value(node, name, schema.attributes[name].type, _input_rank(editor, node), random)
    if new is None or new == old:
        return None
    set_attribute(node, name, new)
    if name in ("auto_pad", "pads"):  # each rules the other out
        set_attribute(node, "pads" if name == "auto_pad" else "auto_pad", None)
    return f"{node.op_type} with {name} = {new}"


def _input_rank(editor: Editor, node: onnx.NodeProto) -> int:
    """The rank of the node's first input, or a guess at it."""
    tensors = tensors_of(editor)
    own = tensors.get(node.input[0]) if node.input else None
    return int(max((each.ndim for each in tensors.values()), default=1) if own is None else own.ndim)


def _other_value(node: onnx.NodeProto, name: str, kind: Any, rank: int, random: Random) -> Any:
    old, spatial = attribute(node, name), max(rank - 2, 1)
    if listed := VALUES.get(f"{node.op_type}.{name}") or VALUES.get(name):
        return random.choice([value for value in listed if listed[-1] != -3 or -rank <= value < max(rank, 1)])
    if kind == _Type.INT:
        return int(not old) if old is not None else random.randrange(2)
    if kind == _Type.FLOAT:
        return random.choice([0.0, 0.25, 0.5, 1.0, 2.0, -1.0])
    if name in ("perm", "axes") and rank:
        axes = random.sample(range(rank), rank if name == "perm" else random.randint(1, rank))
        return [axis - rank * (name == "axes" and random.random() < 0.3) for axis in axes]
    if name in ("pads", "output_padding", "strides", "dilations", "kernel_shape"):
        least = int(name not in ("pads", "output_padding"))
        values = list(old or [least] * spatial * (2 if name == "pads" else 1))
        for _ in range(2):
            values[random.randrange(len(values))] = least + random.randrange(3)
        return values
    return None


def insert(editor: Editor, random: Random) -> str | None:
    """Put one or two new nodes on an edge. Optimizers rewrite a node according to its neighbours."""
    graph, parameters = editor.graph, parameters_of(editor)
    uses = [(place, node.input, index) for place, node in enumerate(graph.node) for index in range(len(node.input))]
    ends = [(len(graph.node), None, index) for index in range(len(graph.output))]
    place, names, index = random.choice([use for use in uses if use[1][use[2]] not in {"", *parameters}] + ends * 2)
    edge = graph.output[index].name if names is None else names[index]
    data = list(data_of(editor).values())
    like = tensors_of(editor).get(edge, random.choice(data) if data else np.zeros(1, np.float32))
    steps = _neighbours(editor, like, random)
    for offset, (op, operands, settings) in enumerate(steps):
        edge = editor.add_node(place + offset, op, [edge if each is None else each for each in operands], **settings)
    if names is None:
        graph.output[index].CopyFrom(onnx.ValueInfoProto(name=edge))
    else:
        graph.node[place + len(steps)].input[index] = edge
    return f"{' and '.join(step[0] for step in steps)} put in"


def _neighbours(editor: Editor, like: Any, random: Random) -> list[tuple[str, list[str | None], dict[str, Any]]]:
    """A chain of nodes for an edge whose dtype and shape are probably those of `like`. None stands for the edge."""

    def constant(*values: float, dtype: Any = like.dtype, shape: tuple[int, ...] = ()) -> str:
        usable = [value for value in values if np.dtype(dtype).kind == "f" or (value >= 0 and value == int(value))]
        return editor.add_constant(np.full(shape, random.choice(usable or [0]), dtype))

    def vector(*values: int) -> str:
        return editor.add_constant(np.array(values, np.int64))

    order, code = random.sample(range(like.ndim), like.ndim), helper.np_dtype_to_tensor_dtype(like.dtype)
    turn, axis = {"perm": order} if order else {}, random.randrange(-like.ndim, like.ndim) if like.ndim else 0
    match random.choice("unary unary scale scale scale turn turns cast casts clip slice pad shape quantize".split()):
        case "unary":
            return [(random.choice("Relu Neg Abs Identity Sigmoid Tanh Dropout Softmax".split()), [None], {})]
        case "scale":
            operands = [None, constant(0, 1, 1, -1, 2, 0.5, shape=(1,) * random.choice([0, 0, 1, like.ndim + 1]))]
            return [(random.choice("Add Sub Mul Div Max Min Pow".split()), random.sample(operands, 2), {})]
        case "turn":
            return [("Transpose", [None], turn)]
        case "turns":
            back = {"perm": np.argsort(order).tolist()} if order else {}
            return [("Transpose", [None], turn), ("Transpose", [None], back)]
        case "cast":
            return [("Cast", [None], {"to": random.choice([code, *VALUES["to"]])})]
        case "casts":
            return [("Cast", [None], {"to": random.choice(VALUES["to"])}), ("Cast", [None], {"to": code})]
        case "clip":
            return [("Clip", [None, random.choice([constant(-1, 0, 1), ""]), constant(1, 2, 6)], {})]
        case "slice":
            start, end, step = random.choice([(0, 2**63 - 1, 1), (1, 9, 1), (0, -1, 1), (-1, -99, -1), (0, 99, 2)])
            return [("Slice", [None, vector(start), vector(end), vector(axis), vector(step)], {})]
        case "pad":
            pads = [random.randrange(2) * (at >= min(2, like.ndim - 1)) for at in range(like.ndim)]
            return [("Pad", [None, vector(*pads, *pads), constant(0, 0, 1)], {})]
        case "shape":
            op = random.choice(["Unsqueeze", "Reshape", "Expand", "ReduceSum"])
            return [(op, [None, vector(*{"Reshape": like.shape, "Expand": (1, *like.shape)}.get(op, (axis,)))], {})]
    grid = [constant(0.25, 0.5, 1), constant(0, 0, 10, 127, dtype=random.choice([np.int8, np.uint8]))]
    return [("QuantizeLinear", [None, *grid], {}), ("DequantizeLinear", [None, *grid], {})]


def expose(editor: Editor, random: Random) -> str | None:
    """Many fusions forget to check whether an edge has a second reader."""
    inner = [name for name in made_by(editor.graph.node) if name not in outputs_of(editor.graph)]
    if not inner:
        return None
    add_output(editor, random.choice(inner), random)
    return "an inner edge used again"


def add_output(editor: Editor, edge: str, random: Random) -> None:
    """Either the edge itself, or the output of an Abs that reads it."""
    name = editor.add_node(len(editor.graph.node), "Abs", [edge]) if random.random() < 0.5 else edge
    editor.graph.output.add(name=name)
