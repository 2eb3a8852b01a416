"""Inputs that are valid for an ONNX model: indices in range, divisors not zero, symbolic sizes chosen."""

import contextlib
import functools
import itertools
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import onnx

from harness.case import dtypes
from harness.case.tensors import Fill
from harness.case.types import Call, Case, Declared, Model
from harness.errors import UsageError, unknown
from harness.models.kind import Given
from harness.models.onnx import protos
from harness.models.onnx.data_sets import read_data_set
from harness.models.onnx.scopes import attribute
from harness.wire.values import dtype_name

_LEADING_SIZE = 2
_APART = (_LEADING_SIZE, 1), (5, -1)
"""A first size, and the step to each next."""
_USUAL_SIZES = (8, 32, 224)
_IMAGE_SIZES = (64, 224, 32, 8)
"""A network halves an image several times. The oracles take what is left of a small one, and other backends may not."""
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
_SCALING = ("Mul", "Div", "MatMul", "Einsum", "Add", "Concat")
_INDEXED = ("Gather", "GatherElements", "ScatterElements", "GatherND", "ScatterND", "GatherBlockQuantized")
# For each op and input, values inside its domain.
_DOMAINS = {
    **{(op, 0): (0.5, 2) for op in ("Sqrt", "Log", "Reciprocal", "Pow")},
    **{(op, 0): (-0.9, 0.9) for op in ("Acos", "Asin", "Atanh")},
    **{(op, 1): (1, 9) for op in ("Div", "Mod")},
    **{(op, 1): (0.05, 0.5) for op in ("QuantizeLinear", "DequantizeLinear")},
    ("Acosh", 0): (1, 9),
    ("BatchNormalization", 4): (0.5, 2),
}


def draft_calls(case: Case, given: Given) -> Iterator[Case]:
    """The case with its calls, and then the same with larger symbolic sizes."""
    model, proto = case.model, protos.outline_of(case.model)
    symbols = {size for kind in model.signature.inputs.values() for size in kind.shape or () if isinstance(size, str)}
    for name in set(given.sizes) - symbols:
        raise UsageError("--dim: " + unknown("size", name, sorted(symbols)))
    pairs = [read_data_set(folder, proto) for folder in given.data_sets] or [(inputs, {}) for inputs in given.inputs]
    for inputs, _ in pairs:
        _hold_to_graph(model, inputs, {each.name for each in proto.graph.input if each.type.HasField("tensor_type")})
    earlier, generate = None, _Generator(proto, given.sizes)
    for usual in _IMAGE_SIZES if any(map(_is_image, model.signature.inputs.values())) else _USUAL_SIZES:
        calls = tuple(Call(generate(inputs, _LEADING_SIZE, usual), outputs or None) for inputs, outputs in pairs)
        if (shapes := _shapes(calls[0].inputs)) != earlier:
            own, seen = pairs[0][0], {shapes}
            # Odd sizes that differ from each other, long ones, and a larger batch.
            spares = [
                generate(own, 3, usual + 1, step=2),
                generate(own, 1, usual + min(3 * usual, 32)),
                generate(own, 5, usual),
            ]
            corners = [
                generate(own, 1, 1),
                *(generate(own, _LEADING_SIZE, usual, empty=n) for n in _may_be_empty(model)),
                *(generate(own, first, usual, apart=by) for first, by in _APART if _has_loose_sizes(model)),
            ]
            negative = _counted_from_the_end(proto, calls[0], own)
            yield replace(case, calls=calls, spares=_unseen(spares, seen), corners=(*_unseen(corners, seen), *negative))
        earlier = shapes


def angle_inputs(model: Model) -> list[str]:
    angles = set[str]()
    for node in reversed(protos.outline_of(model).graph.node):
        is_angle = not angles.isdisjoint(node.output)
        if node.op_type in ("Sin", "Cos", "Tan") or (is_angle and node.op_type in (*_PASS_THROUGH, "Gather")):
            angles.add(node.input[0])
        elif is_angle and node.op_type in _SCALING:
            angles.update(node.input)
    return [name for name in model.signature.inputs if name in angles]


def _is_image(kind: Declared) -> bool:
    shape = kind.shape or ()
    return len(shape) == 4 and sum(not isinstance(size, int) for size in shape[1:]) == 2


def _unseen(calls: list[dict[str, Any]], seen: set[Any]) -> tuple[Call, ...]:
    fresh = {shapes: Call(inputs) for inputs in calls if (shapes := _shapes(inputs)) not in seen}
    seen.update(fresh)
    return tuple(fresh.values())


def _may_be_empty(model: Model) -> list[str]:
    """A few of the symbolic sizes that count things, or that only float inputs have, such as the length of a cache."""
    kinds = model.signature.inputs.values()
    counted = {size for kind in kinds if not dtypes.is_inexact(kind.dtype or "") for size in kind.shape or ()}
    counted -= {kind.shape[0] for kind in kinds if kind.shape and kind.counts_things}
    sizes = (size for kind in kinds for size in kind.shape or () if isinstance(size, str) and size not in counted)
    return list(dict.fromkeys(sizes))[:3]


def _has_loose_sizes(model: Model) -> bool:
    """Whether two inputs start with free sizes that need not be equal, for all that the graph declares."""
    free = [kind.shape[0] for kind in model.signature.inputs.values() if kind.shape]
    return free.count(None) + len({size for size in free if isinstance(size, str)}) > 1


def _counted_from_the_end(proto: onnx.ModelProto, call: Call, given: dict[str, Any]) -> list[Call]:
    """The call with negative indices, where it has generated ones. An id in a table is never negative."""
    tables, indices = {each.name for each in proto.graph.initializer}, set[str]()
    for node in reversed(proto.graph.node):
        if node.op_type in _INDEXED and node.input[0] not in tables:
            indices.update(node.input[1:2])
        elif node.op_type in _PASS_THROUGH and not indices.isdisjoint(node.output):
            indices.update(node.input[:1])
    negative = {
        name: replace(fill, range=(-1 - fill.range[1], -1))
        for name, fill in call.inputs.items()
        if name in indices and name not in given and not name.endswith("ids")
        if fill.range and fill.dtype.startswith("int")
    }
    is_allowed = all(each.version >= 11 for each in proto.opset_import if each.domain in protos.STANDARD)
    return [Call(call.inputs | negative)] if negative and is_allowed else []


def _sums(inputs: dict[str, Declared]) -> dict[str, str]:
    """A decoder's mask covers its cache and its new tokens, though exporters give its length a name of its own."""
    lengths = {
        name: [size for size in (kind.shape or ())[1:] if isinstance(size, str)] for name, kind in inputs.items()
    }
    masked = {sizes[-1] for name, sizes in lengths.items() if "mask" in name.lower() and sizes}
    others = {size for name, sizes in lengths.items() if "mask" not in name.lower() for size in sizes}
    return dict.fromkeys(masked - others, "+".join(sorted(others))) if len(others) == 2 else {}


def _shapes(inputs: dict[str, Any]) -> tuple[Any, ...]:
    return tuple(getattr(value, "shape", None) for value in inputs.values())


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


class _Generator:
    def __init__(self, proto: onnx.ModelProto, sizes: dict[str, int]) -> None:
        self._proto, self._sizes, self._inputs = proto, sizes, protos.signature_of(proto).inputs
        self._consumers = defaultdict[str, list[Any]](list)
        for node in proto.graph.node:
            for place, name in enumerate(node.input):
                self._consumers[name].append((node, place))

    def __call__(
        self, given: dict[str, Any], leading: int, usual: int, step: int = 0, empty: str = "", apart: int = 0
    ) -> dict[str, Any]:
        """On first axes, a free size is `leading`, and each next `apart` more. Elsewhere `usual` and `step` say so."""
        if given.keys() >= self._inputs.keys():
            return given
        sizes, fresh, sums = {empty: 0} | self._sizes, itertools.count(usual, step), _sums(self._inputs)
        firsts = (max(size, 1) for size in itertools.count(leading, apart))
        for name, value in given.items():
            declared = self._inputs.get(name, Declared()).shape or ()
            sizes |= {s: n for s, n in zip(declared, getattr(value, "shape", ()), strict=False) if isinstance(s, str)}

        def size_of(size: int | str | None, axis: int) -> int:
            if isinstance(size, int) or size is None:
                return (usual if axis else next(firsts)) if size is None else size
            size = size if size in sizes or "+" in size else sums.get(size, size)
            if size not in sizes and re.fullmatch(r"[\w *]+(\+[\w *]+)+|\d+ ?\* ?\w+", size):  # as in `past + 1`
                terms = ([word.strip() for word in term.split("*")] for term in size.split("+"))
                return sum(math.prod(int(w) if w.isdecimal() else size_of(w, axis) for w in term) for term in terms)
            return sizes[size] if size in sizes else sizes.setdefault(size, next(fresh if axis else firsts))

        shapes = {name: tuple(getattr(value, "shape", ())) for name, value in given.items()}
        for name, kind in ((name, kind) for name, kind in self._inputs.items() if name not in given):
            if kind.dtype is None or kind.shape is None:
                raise UsageError(f"the graph does not give the shape of {name!r}; pass --input '{name}=float32[2,3]'")
            shapes[name] = tuple(size_of(size, axis) for axis, size in enumerate(kind.shape))
        inner = {
            name: [sizes.get(s) if isinstance(s, str) else s for s in shape] for name, shape in self._known.items()
        }

        def drawn(name: str, kind: Declared, seed: int) -> Fill:
            ranges = _ranges(name, self._consumers, inner | shapes, wraps=kind.dtype in ("int32", "int64"))
            return _fill(name, kind, shapes[name], seed, list(ranges))

        numbered = enumerate(self._inputs.items())
        return {name: given[name] if name in given else drawn(name, kind, seed) for seed, (name, kind) in numbered}

    @functools.cached_property
    def _known(self) -> dict[str, Any]:
        known: dict[str, Any] = {tensor.name: tuple(tensor.dims) for tensor in self._proto.graph.initializer}
        with contextlib.suppress(onnx.shape_inference.InferenceError, ValueError):
            for value in onnx.shape_inference.infer_shapes(self._proto).graph.value_info:
                known[value.name] = protos.declared(value.type).shape or ()
        return known


def _ranges(name: str, consumers: dict[str, Any], shapes: dict[str, Any], wraps: bool) -> Iterator[tuple[float, float]]:
    """`wraps`: it is a wide integer, of which a Cast to a byte keeps the low bits."""
    for node, place in consumers[name]:
        if wraps and node.op_type == "Cast" and attribute(node, "to") == onnx.TensorProto.UINT8:
            continue
        if node.op_type in _PASS_THROUGH and place == 0:
            yield from _ranges(node.output[0], consumers, shapes, wraps)
        elif node.op_type in _INDEXED and place == 1:
            shape = shapes.get(node.input[0]) or (None,)
            axis = attribute(node, "axis", 0)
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
