"""The places inside a model where a difference is blown up, or lost."""

import copy
from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any

import numpy as np
import onnx

from harness.backend_kit.onnx_models import dtype_of
from harness.case import dtypes
from harness.case.types import Case
from harness.models.onnx import bodies, protos
from harness.models.onnx.editor import Editor
from harness.models.onnx.scopes import attribute, made_by, outputs_of, remove_dead_nodes, set_outputs, uses_of

_DECIDING = """ArgMax ArgMin TopK Hardmax NonMaxSuppression NonZero Sign Round Floor Ceil Mod Shrink ThresholdedRelu
    Equal Greater GreaterOrEqual Less LessOrEqual""".split()  # noqa: SIM905
_QUANTIZING = ("QuantizeLinear", "DynamicQuantize", "QLinear", "QGemm", "QAttention")
_DAMPING = """Relu Clip Sigmoid HardSigmoid Tanh Softplus Softmax LogSoftmax Exp Max Min Where
    GlobalAveragePool GlobalMaxPool ReduceMean ReduceSum ReduceMax ReduceMin ReduceL2 ReduceLogSumExp""".split()  # noqa: SIM905
_WEIGHTED = ("Conv", "MatMul", "Gemm")


def step_edges(case: Case) -> list[str]:
    """The edges on both sides of each node that turns a small difference in a float into a whole step."""
    model, edges = _Model(case), list[str]()
    for node in model.graph.node:
        nested = [inner for body in protos.subgraphs(node) for inner in protos.all_nodes(body)]
        inner = [*nested, *model.functions.get((node.domain, node.op_type), ())]
        is_quantizer = any(each.op_type.startswith(_QUANTIZING) for each in [node, *inner])
        if is_quantizer or model.decides(node) or any(each.op_type in _DECIDING for each in inner):
            edges += [*uses_of(node), *node.output]
    return [name for name in dict.fromkeys(edges) if name in model.data]


def hidden_edges(case: Case, everywhere: bool) -> list[str]:
    """The edges that only nodes read which can hide a difference, as an ArgMax, a saturated Sigmoid or a mean does.

    Unless `everywhere`, those that only damp it count after the model's last weights alone.
    """
    model, readers = _Model(case), defaultdict[str, list[bool]](list)
    late = set(outputs_of(model.graph))
    squares = {node.output[0] for node in model.graph.node if node.op_type == "Pow"}
    for node in reversed(model.graph.node):
        is_late = not late.isdisjoint(node.output) and not any(op in node.op_type for op in _WEIGHTED)
        late.update(node.input if is_late else ())
        is_variance = node.op_type == "ReduceMean" and node.input[0] in squares  # what it is of goes on beside it
        hides = model.decides(node) or (node.op_type in _DAMPING and (everywhere or is_late) and not is_variance)
        for name in uses_of(node) if node.op_type not in ("Shape", "Size") else ():
            readers[name].append(hides)
    left_out = {*outputs_of(model.graph), *case.model.signature.inputs, *model.in_open_order}
    return [name for name in reversed(readers) if name in model.data and name not in left_out and all(readers[name])]


def with_unrounded_sums(case: Case) -> Case | None:
    """Where a Conv's result is quantized, dequantized, added to and quantized again, it is only clipped at first."""
    editor = Editor(case)
    nodes = list(map(copy.deepcopy, editor.graph.node))
    readers = Counter([*(name for node in nodes for name in uses_of(node)), *outputs_of(editor.graph)])
    makers = {name: node for node in nodes for name in node.output if readers[name] == 1}

    def chain(edge: str, *ops: str) -> list[onnx.NodeProto]:
        """Backwards from an edge, through nodes that nothing else reads. Empty if they are not these."""
        found = []
        for op in ops:
            if edge not in makers or makers[edge].op_type != op:
                return []
            found.append(makers[edge])
            edge = found[-1].input[0]
        return found

    quantized = (node.input[0] for node in nodes if node.op_type == "QuantizeLinear")
    sums = [found[-1] for edge in quantized if (found := chain(edge, "Add") or chain(edge, "Relu", "Add"))]
    operands = ([chain(edge, "DequantizeLinear", "QuantizeLinear", "Conv") for edge in add.input] for add in sums)
    pairs = [(first or second)[:2] for first, second in operands if first or second]
    for dequantize, quantize in pairs:
        result, made = dequantize.output[0], []
        for end, huge in [(f"{result}.low", -np.inf), (f"{result}.high", np.inf)]:
            editor.add_constant(np.float32(huge), f"{end}.far")
            made.append(onnx.helper.make_node("QuantizeLinear", [f"{end}.far", *quantize.input[1:]], [f"{end}.step"]))
            made.append(onnx.helper.make_node("DequantizeLinear", [f"{end}.step", *dequantize.input[1:]], [end]))
        made.append(onnx.helper.make_node("Max", [quantize.input[0], f"{result}.low"], [f"{result}.above"]))
        made.append(onnx.helper.make_node("Min", [f"{result}.above", f"{result}.high"], [result]))
        place = next(index for index, node in enumerate(nodes) if node is dequantize)
        nodes[place : place + 1] = made
    del editor.graph.node[:]
    editor.graph.node.extend(nodes)
    return replace(case, model=editor.as_model()) if pairs else None


def has_open_order(case: Case) -> bool:
    return bool(_Model(case).in_open_order)


def ending_at(case: Case, edge: str, call: int) -> Case:
    """One call of the case, with this edge as the only output."""
    editor = Editor(case, call)
    set_outputs(editor.graph, [edge])
    remove_dead_nodes(editor.graph, made_by(editor.graph.node))
    bodies.prune(editor)
    return editor.as_case()


def with_declared_outputs(case: Case, values: dict[str, Any]) -> Case:
    editor = Editor(case)
    editor.declare_outputs(values)
    return replace(case, model=editor.as_model())


class _Model:
    def __init__(self, case: Case) -> None:
        self._editor = Editor(case)
        self.graph, self._types = self._editor.graph, dict[str, onnx.ValueInfoProto]()
        self.functions = {(each.domain, each.name): each.node for each in self._editor.proto.functions}
        self.data = set(case.model.signature.inputs)
        """The edges that depend on the values of the inputs, and not only on their shapes."""
        self.in_open_order = set[str]()
        """The edges after a TopK that may give its elements in any order."""
        for node in self.graph.node:
            is_unsorted = node.op_type == "TopK" and not attribute(node, "sorted", 1)
            if is_unsorted or not self.in_open_order.isdisjoint(uses_of(node)):
                self.in_open_order.update(filter(None, node.output))
            if node.op_type not in ("Shape", "Size") and not self.data.isdisjoint(uses_of(node)):
                self.data.update(filter(None, node.output))

    def decides(self, node: onnx.NodeProto) -> bool:
        """Whether it makes a choice or a whole number of a float."""
        is_cut = node.op_type == "Cast" and not _is_float(dtype_of(attribute(node, "to", 0)))
        if not (is_cut or node.op_type in _DECIDING):
            return False
        for name in (name for name in node.input if name in self.data):
            self._types = self._types or self._editor.infer_types()
            if name not in self._types or _is_float(protos.declared(self._types[name].type).dtype):
                return True
        return False


def _is_float(dtype: str | None) -> bool:
    return dtype is None or dtypes.is_inexact(dtype)
