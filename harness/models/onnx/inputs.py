"""Inputs that are valid for an ONNX model: indices in range, divisors not zero, symbolic sizes chosen."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import onnx

from harness.case import dtypes
from harness.case.tensors import Fill
from harness.case.types import Call, Declared, Model
from harness.errors import UsageError, unknown
from harness.models.kind import Given
from harness.models.onnx import protos
from harness.models.onnx.data_sets import read_data_set
from harness.wire.values import dtype_name

_LEADING_SIZE = 2
_USUAL_SIZES = (8, 32, 224)
_PASS_THROUGH = (
    "Cast",
    "Expand",
    "Flatten",
    "Identity",
    "Reshape",
    "Slice",
    "Squeeze",
    "Tile",
    "Transpose",
    "Unsqueeze",
)
_INDEXED = ("Gather", "GatherElements", "ScatterElements", "GatherND", "ScatterND")
# For each op and input, values inside its domain.
_DOMAINS = {
    **{(op, 0): (0.5, 2) for op in ("Sqrt", "Log", "Reciprocal", "Pow")},
    **{(op, 0): (-0.9, 0.9) for op in ("Acos", "Asin", "Atanh")},
    **{(op, 1): (1, 9) for op in ("Div", "Mod")},
    **{(op, 1): (0.05, 0.5) for op in ("QuantizeLinear", "DequantizeLinear")},
    ("Acosh", 0): (1, 9),
    ("BatchNormalization", 4): (0.5, 2),
}


def draft_calls(model: Model, given: Given) -> Iterator[tuple[Call, ...]]:
    """The calls, and then the same with larger symbolic sizes."""
    proto = protos.outline_of(model)
    symbols = {size for kind in model.signature.inputs.values() for size in kind.shape or () if isinstance(size, str)}
    for name in set(given.sizes) - symbols:
        raise UsageError("--dim: " + unknown("size", name, sorted(symbols)))
    pairs = [read_data_set(folder, proto) for folder in given.data_sets] or [(inputs, {}) for inputs in given.inputs]
    for inputs, _ in pairs:
        _hold_to_graph(model, inputs, {each.name for each in proto.graph.input if each.type.HasField("tensor_type")})
    earlier = None
    for usual in _USUAL_SIZES:
        calls = [Call(generate_inputs(proto, inputs, given.sizes, usual), outputs or None) for inputs, outputs in pairs]
        shapes = [getattr(value, "shape", None) for value in calls[0].inputs.values()]
        if shapes != earlier:
            yield tuple(calls)
        earlier = shapes


def _hold_to_graph(model: Model, inputs: dict[str, Any], tensors: set[str]) -> None:
    declared = model.signature.inputs | model.signature.overridable
    for name, value in inputs.items():
        if name not in declared:
            raise UsageError(unknown("input", name, declared))
        if name in tensors and not hasattr(value, "shape"):
            raise UsageError(f"the input {name!r} is a {type(value).__name__}; give an array of {declared[name].dtype}")
        if hasattr(value, "shape") and (misfit := declared[name].misfit(_dtype(value), value.shape)):
            raise UsageError(f"the graph declares {name!r} {misfit}")


def _dtype(value: Any) -> str:
    return value.dtype if isinstance(value.dtype, str) else dtype_name(value)


def generate_inputs(proto: onnx.ModelProto, given: dict[str, Any], sizes: dict[str, int], usual: int) -> dict[str, Any]:
    """`usual` is for a symbolic size that neither `sizes` nor a given input settles, other than a leading one."""
    inputs, sizes = protos.signature_of(proto).inputs, dict(sizes)
    for name, value in given.items():
        declared = inputs.get(name, Declared()).shape or ()
        sizes |= {s: n for s, n in zip(declared, getattr(value, "shape", ()), strict=False) if isinstance(s, str)}
    shapes = {}
    for name, kind in inputs.items():
        if name in given:
            shapes[name] = tuple(getattr(given[name], "shape", ()))
        elif kind.dtype is None or kind.shape is None:
            raise UsageError(f"the graph does not give the shape of {name!r}; pass --input '{name}=float32[2,3]'")
        else:
            shapes[name] = tuple(
                _size(size, _LEADING_SIZE if axis == 0 else usual, sizes) for axis, size in enumerate(kind.shape)
            )
    consumers, known = defaultdict(list), _known_shapes(proto, sizes) | shapes
    for node in proto.graph.node:
        for place, name in enumerate(node.input):
            consumers[name].append((node, place))
    return {
        name: given[name]
        if name in given
        else _fill(name, kind, shapes[name], seed, list(_ranges(name, consumers, known)))
        for seed, (name, kind) in enumerate(inputs.items())
    }


def _size(size: int | str | None, default: int, sizes: dict[str, int]) -> int:
    return size if isinstance(size, int) else sizes.setdefault(size, default) if size else default


def _known_shapes(proto: onnx.ModelProto, sizes: dict[str, int]) -> dict[str, Any]:
    known: dict[str, Any] = {tensor.name: tuple(tensor.dims) for tensor in proto.graph.initializer}
    with contextlib.suppress(onnx.shape_inference.InferenceError, ValueError):
        for value in onnx.shape_inference.infer_shapes(proto).graph.value_info:
            shape = protos.declared(value.type).shape or ()
            known[value.name] = tuple(sizes.get(size) if isinstance(size, str) else size for size in shape)
    return known


def _ranges(name: str, consumers: dict[str, Any], shapes: dict[str, Any]) -> Iterator[tuple[float, float]]:
    for node, place in consumers[name]:
        if node.op_type in _PASS_THROUGH and place == 0:
            yield from _ranges(node.output[0], consumers, shapes)
        elif node.op_type in _INDEXED and place == 1:
            shape = shapes.get(node.input[0]) or (None,)
            axis = next((attribute.i for attribute in node.attribute if attribute.name == "axis"), 0)
            indexed = shape if node.op_type.endswith("ND") or abs(axis) >= len(shape) + (axis < 0) else [shape[axis]]
            yield 0, min(size or 1 for size in indexed) - 1
        elif (node.op_type, place) in _DOMAINS:
            yield _DOMAINS[node.op_type, place]


def _fill(name: str, kind: Declared, shape: tuple[int, ...], seed: int, ranges: list[tuple[float, float]]) -> Fill:
    dtype = kind.dtype or "float32"
    if not ranges and "mask" in name.lower() and dtype != "string":
        return Fill(dtype, shape, 1)
    if not ranges or dtype in ("bool", "string"):
        whole = dtypes.integer_range(dtype) if dtype in ("int8", "uint8") else None
        return Fill(dtype, shape, "normal" if dtypes.is_inexact(dtype) else "uniform", seed, whole)
    low = max(low for low, _ in ranges)
    high = max(low, min(high for _, high in ranges))
    if dtypes.is_integer(dtype):
        low, high = int(-(-low // 1)), min(int(max(high, -(-low // 1))), dtypes.integer_range(dtype)[1])
    return Fill(dtype, shape, "uniform", seed, (low, high))
