"""What ONNX's specification leaves undefined, or forbids although the checker accepts it.

Two oracles can agree on such a model, and a backend that differs from them is still not wrong.
"""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import onnx

from harness.case import dtypes
from harness.case.types import Case
from harness.models.onnx.editor import Editor
from harness.models.onnx.protos import all_nodes
from harness.models.onnx.scopes import attribute

Rule = Callable[[onnx.NodeProto, list[Any], Any, int], str | None]
"""Given a node, its inputs (None where one is left out), its first output and the opset."""


def _ops(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NEAR_ZERO = 1e-5
_MOVES = _ops(
    "Identity Constant Reshape Flatten Squeeze Unsqueeze Transpose Concat Split Slice Gather GatherND GatherElements"
    " Expand Tile Pad Where Shape Size Trilu DepthToSpace SpaceToDepth"
)
_TAKES_NAN = _MOVES | _ops("Add Sub Mul Div Neg Abs IsNaN IsInf Equal Less Greater LessOrEqual GreaterOrEqual Cast")
_TAKES_INFINITY = _TAKES_NAN | _ops("Max Min Relu Clip ReduceMax ReduceMin ArgMax ArgMin TopK Floor Ceil Round Sign")
_RANDOM = _ops("RandomNormal RandomNormalLike RandomUniform RandomUniformLike Multinomial Bernoulli")
_ROUNDS_INTEGERS = _ops(
    "ReduceMean ReduceL2 ReduceLogSum ReduceLogSumExp Mean Erf Shrink Gemm MeanVarianceNormalization Resize Upsample"
)
_EXACT: dict[str, Any] = {
    **{"Add": np.add, "Sub": np.subtract, "Mul": np.multiply, "Div": np.divide, "Pow": np.power, "MatMul": np.matmul},
    **{"Neg": np.negative, "Abs": np.abs, "PRelu": lambda x, slope: np.where(x < 0, x * slope, x)},
    **dict.fromkeys(["ReduceSum", "ReduceL1", "CumSum"], lambda x, *_: np.abs(x).sum()),
    "ReduceSumSquare": lambda x, *_: (x * x).sum(),
    "ReduceProd": lambda x, *_: np.maximum(np.abs(x), 1).prod(),
    "Einsum": lambda *operands: np.prod([np.abs(x).sum() for x in operands]),
}
_SCALARS = {
    **{"Clip": (1, 2), "Pad": (2,), "Range": (0, 1, 2), "CumSum": (1,), "Trilu": (1,), "Dropout": (1, 2)},
    **{"DFT": (1, 2), "STFT": (1, 3), "SequenceAt": (1,), "QLinearConv": (1, 2, 6, 7), "ConvInteger": (2,)},
}
_VECTORS = {
    **{"Conv": (2,), "ConvTranspose": (2,), "BatchNormalization": (1, 2, 3, 4), "InstanceNormalization": (1, 2)},
    **{"Slice": (1, 2, 3, 4), "Reshape": (1,), "Expand": (1,), "Tile": (1,), "Pad": (1, 3), "QLinearConv": (8,)},
}
_SCALES = {"QuantizeLinear": (1,), "DequantizeLinear": (1,), "QLinearConv": (1, 4, 6), "QLinearMatMul": (1, 4, 6)}
_NEEDS_ELEMENTS = _ops(
    "ReduceMean ReduceMax ReduceMin ReduceLogSum ReduceLogSumExp ArgMax ArgMin MaxPool AveragePool LpPool Resize Conv"
    " Upsample GlobalAveragePool GlobalMaxPool GlobalLpPool LayerNormalization RMSNormalization InstanceNormalization"
    " MeanVarianceNormalization ConvTranspose QLinearConv ConvInteger DynamicQuantizeLinear RNN GRU LSTM DFT STFT"
    " Attention BatchNormalization RotaryEmbedding"
)


def _arrays(values: list[Any]) -> list[Any]:
    return [value for value in values if isinstance(value, np.ndarray) and value.dtype != object]


def _at(inputs: list[Any], places: tuple[int, ...]) -> list[Any]:
    return _arrays([inputs[place] for place in places if place < len(inputs)])


def _special_floats(node: onnx.NodeProto, inputs: list[Any], output: Any, _: int) -> str | None:
    floats = [dtypes.widen(each) for each in _arrays([*inputs, output]) if dtypes.is_inexact(each.dtype.name)]
    if node.op_type not in _TAKES_NAN and any(np.isnan(each).any() for each in floats):
        return "meets a NaN"
    if node.op_type not in _TAKES_INFINITY and any(np.isinf(each).any() for each in floats):
        return "meets an infinity"
    if any(((np.abs(each) < 1e-30) & (each != 0)).any() for each in floats):
        return "meets a number that may be flushed to zero"
    return None


def _integers(node: onnx.NodeProto, inputs: list[Any], output: Any, opset: int) -> str | None:
    op = node.op_type
    if not dtypes.is_integer(output.dtype.name):
        return "divides by zero" if op in ("Div", "Mod") and not dtypes.widen(inputs[1]).all() else None
    wide = [each.astype(np.float64) for each in _arrays(inputs)]
    if op in ("Div", "Mod") and not wide[1].all():
        return "divides by zero"
    if (
        op in _ROUNDS_INTEGERS
        and attribute(node, "mode", "nearest" if op in ("Resize", "Upsample") else "") != "nearest"
    ):
        return "rounds to an integer in an unspecified way"
    if op == "BitShift" and opset < 28 and ((wide[1] >= 8 * output.itemsize) | (wide[1] < 0)).any():
        return "shifts by more than the width"
    if op == "Cast" and wide and dtypes.is_inexact(inputs[0].dtype.name):
        exact = wide[0]
    elif op in _EXACT:
        exact = _EXACT[op](*wide)
        if op == "Pow" and (exact != np.round(exact)).any():
            return "rounds to an integer in an unspecified way"
    else:
        return None
    low, high = dtypes.integer_range(output.dtype.name)
    return None if np.all((exact >= low) & (exact <= min(high, 2**53))) else "goes out of the integer's range"


def _operands(node: onnx.NodeProto, inputs: list[Any], output: Any, opset: int) -> str | None:
    op, first = node.op_type, inputs[0] if inputs else output
    if any(each.ndim for each in _at(inputs, _SCALARS.get(op, ()))):
        return "is given a tensor where it takes a scalar"
    if any(each.ndim != 1 for each in _at(inputs, _VECTORS.get(op, ()))):
        return "is given another rank where it takes a vector"
    if op in ("PRelu", "LayerNormalization", "RMSNormalization", "Clip") and output.shape != first.shape:
        return "broadcasts its data to its parameters"
    if op in _NEEDS_ELEMENTS and not all(
        each.size for each in [*_at(inputs, (0, 1) if "Conv" in op else (0,)), output]
    ):
        has_identity = op in ("ReduceMax", "ReduceMin") and opset >= 18
        is_an_empty_batch = first.shape[:1] == output.shape[:1] == (0,) and first.ndim > 1 and all(first.shape[1:])
        return None if has_identity or is_an_empty_batch else "is given no elements"
    if op in ("Conv", "ConvTranspose") and any(len(bias) != output.shape[1] for bias in _at(inputs, (2,))):
        return "does not have one bias for each channel"
    if op == "Dropout" and opset < 12 and len(node.output) > 1:
        return "has a mask that is not defined outside training"
    if op == "Squeeze" and any(not axes.size for axes in _at(inputs, (1,))):
        return "is given an empty list of axes"
    if op in ("RNN", "GRU", "LSTM") and any((n != len(first)).any() for n in _at(inputs, (4,))):
        return "has sequences that end early, which the oracles may not heed"
    if op == "Tile" and len(inputs[1]) != first.ndim:
        return "does not have one repeat for each axis"
    if op == "Split" and len(_arrays(inputs)) == 1 and not attribute(node, "split"):
        size, parts = first.shape[attribute(node, "axis", 0)], len(node.output)
        if -(-size // parts) * (parts - 1) >= size or (opset < 18 and size % parts):
            return "has too few elements for its outputs"
    if op == "Cast" and "object" in (first.dtype.name, output.dtype.name):
        return "converts between text and numbers in an unspecified way"
    return None


def _axes(node: onnx.NodeProto, inputs: list[Any], output: Any, opset: int) -> str | None:
    op = node.op_type
    if not _arrays(inputs[:1]):
        return None
    place = 1 if op.startswith("Reduce") or op in ("Squeeze", "Unsqueeze", "CumSum") else 3 * (op in ("Slice", "Pad"))
    given = [each.reshape(-1).tolist() for each in _at(inputs, (place,))] if place else []
    axes = given[0] if given else attribute(node, "axes", [attribute(node, "axis")])
    axes, rank = [axis for axis in axes if axis is not None], (output if op == "Unsqueeze" else inputs[0]).ndim
    if op in ("Flatten", "OneHot", "Constant") or (op.endswith("Linear") and inputs[1].size == 1):
        return None
    if opset < 11 and any(axis < 0 for axis in axes):
        return "is given a negative axis before opset 11"
    if any(not -rank <= axis < rank for axis in axes) or len({axis % rank for axis in axes}) < len(axes):
        return "is given an axis twice, or one that is not there"
    return "is given a scalar, which has no axis" if not rank and op.endswith(("max", "Normalization")) else None


def _windows(node: onnx.NodeProto, inputs: list[Any], output: Any, _: int) -> str | None:
    op = node.op_type
    if op in ("MaxPool", "AveragePool", "LpPool", "Conv", "ConvInteger", "QLinearConv"):
        weights = inputs[3 if op == "QLinearConv" else -1 if "Pool" in op else 1]
        kernel, sizes = attribute(node, "kernel_shape", weights.shape[2:]), inputs[0].shape[2:]
        dilations, pads = attribute(node, "dilations", [1] * len(kernel)), attribute(node, "pads", [0, 0] * len(kernel))
        is_same = attribute(node, "auto_pad", "").startswith("SAME")
        if "Conv" in op and tuple(kernel) != weights.shape[2:]:
            return "has a kernel_shape that differs from its weights' shape"
        for axis, (size, length, dilation) in enumerate(zip(sizes, kernel, dilations, strict=False)):
            ends = pads[axis :: len(kernel)]
            if not is_same and size + sum(ends) < (length - 1) * dilation + 1:
                return "has a window that is larger than its input"
            if "Pool" in op and (max(ends) >= length or (dilation > size and length > 1)):
                return "has a window that may hold only padding"
        if attribute(node, "ceil_mode") and attribute(node, "auto_pad", "NOTSET") != "NOTSET":
            return "has two formulas for its shape, with ceil_mode and auto_pad"
        if len(node.output) > 1 and np.unique(inputs[0]).size < inputs[0].size:
            return "may give the index of either of two equal values"
    if op == "ConvTranspose" and (extra := attribute(node, "output_padding")):
        steps = np.maximum(attribute(node, "strides", 1), attribute(node, "dilations", 1))
        if (np.array(extra) >= steps).any():
            return "has an output_padding that is not below its stride or dilation"
    if op == "Pad" and attribute(node, "mode", "constant") != "constant":
        pads = np.array(inputs[1] if len(inputs) > 1 else attribute(node, "pads")).reshape(2, -1)
        sizes = np.array(inputs[0].shape)[inputs[3] if len(inputs) > 3 and inputs[3] is not None else slice(None)]
        if (pads < 0).any() or not sizes.all() or (attribute(node, "mode") == "reflect" and (pads >= sizes).any()):
            return "pads from elements that are cut off or not there"
    return None


def _quantizers(node: onnx.NodeProto, inputs: list[Any], output: Any, opset: int) -> str | None:
    op = node.op_type
    if any((dtypes.widen(scale) <= 0).any() for scale in _at(inputs, _SCALES.get(op, ()))):
        return "has a scale that is not positive"
    if op == "DynamicQuantizeLinear" and not inputs[0].any():
        return "has a scale that is not positive"
    if op in ("QuantizeLinear", "DequantizeLinear"):
        x, scale, zero = inputs[0], inputs[1], (_at(inputs, (2,)) or [inputs[1]])[0]
        has_axis = opset >= 13 and x.ndim
        is_per_axis = has_axis and scale.shape == (x.shape[attribute(node, "axis", 1) % x.ndim],)
        if scale.shape != zero.shape or (scale.ndim and not is_per_axis and not attribute(node, "block_size")):
            return "has a scale or zero point of a shape that it does not take"
        if op == "DequantizeLinear" and x.dtype == np.int32 and zero is not scale and zero.any():
            return "has a zero point for int32"
    return None


def _order(node: onnx.NodeProto, inputs: list[Any], output: Any, opset: int) -> str | None:
    op = node.op_type
    if op in _RANDOM or (op == "Dropout" and any(map(np.any, _at(inputs, (2,))))) or attribute(node, "sorted") == 0:
        return "may give any of several answers"
    if op in ("ScatterND", "ScatterElements") and attribute(node, "reduction", "none") == "none":
        rows = inputs[1].reshape(-1, inputs[1].shape[-1] if op == "ScatterND" else 1)
        if (rows < 0).any() or len(np.unique(rows, axis=0)) < len(rows):
            return "may write one element twice"
    if op == "Clip" and opset < 13 and len(bounds := _at(inputs, (1, 2))) == 2 and bounds[0] > bounds[1]:
        return "has its bounds the wrong way round"
    return None


_RULES: tuple[Rule, ...] = (_special_floats, _operands, _axes, _integers, _windows, _quantizers, _order)


def _with_values(editor: Editor, values: dict[str, Any]) -> Iterator[tuple[onnx.NodeProto, list[Any], Any]]:
    known = editor.constants() | editor.inputs | values
    for node in editor.graph.node:
        if not node.domain and isinstance(output := known.get(node.output[0]), np.ndarray):
            yield node, [known.get(name) for name in node.input], output


def left_open(case: Case, values: dict[str, Any]) -> str | None:
    """The nodes inside a subgraph or a function are not checked, since their values are not known."""
    editor = Editor(case)
    nodes = list(_with_values(editor, values))
    for node, inputs, output in nodes:
        for rule in _RULES:
            try:
                with np.errstate(all="ignore"):
                    reason = rule(node, inputs, output, editor.opset)
            except (IndexError, ValueError):
                reason = "has operands that do not fit each other"
            if reason:
                return f"{node.op_type} {reason}"
    used = {name for node in editor.graph.node if node.op_type not in _MOVES for name in node.input}
    for node, _, output in nodes:
        is_rounded = node.op_type not in _MOVES and dtypes.is_inexact(output.dtype.name) and node.output[0] in used
        if is_rounded and ((np.abs(dtypes.widen(output)) < _NEAR_ZERO) & (dtypes.widen(output) != 0)).any():
            return f"{node.op_type} gives a number that may be rounded to zero"
    return next((f"{node.op_type} is random" for node in all_nodes(editor.graph) if node.op_type in _RANDOM), None)


def step(case: Case, values: dict[str, Any]) -> float:
    """A backend may compute between two quantizers in integers, and round a tie the other way."""
    nodes = list(_with_values(Editor(case), values))
    made = {name for node, _, _ in nodes if node.op_type != "Constant" for name in node.output}
    steps, rounds = [0.0], dict[str, int]()
    for node, inputs, _ in nodes:
        before = max((rounds.get(name, 0) for name in node.input), default=0)
        if node.op_type in _MOVES or node.op_type in ("QuantizeLinear", "DequantizeLinear"):
            rounds |= dict.fromkeys(node.output, before + (node.op_type == "QuantizeLinear"))
        elif before > 1:  # optimizers round once for two quantizers in a row, and this node may magnify the difference
            return math.inf
        if node.op_type.startswith("QLinear") or (node.op_type.endswith("QuantizeLinear") and node.input[0] in made):
            steps.append(1)
        if node.op_type == "DequantizeLinear" and node.input[0] in made and steps[1:] and inputs[1].size:
            steps.append(float(dtypes.widen(inputs[1]).max()))
    return max(steps)
