"""Layers that work element by element, or along whole axes."""

from __future__ import annotations

import math
from typing import Any, Callable

import numpy as np

from harness.backends._tensorrt import formats
from harness.backends._tensorrt.reading import Layer, NotComputed
from harness.wire.values import Array

NAN = "the larger or smaller of NaN and a number"
_erf = np.vectorize(math.erf, otypes=[np.float64])
_UNARY: dict[str, Any] = {
    **{name.upper(): getattr(np, name) for name in ("exp", "log", "sqrt", "abs", "ceil", "floor", "isinf", "isnan")},
    **{name.upper(): getattr(np, name) for name in ("sin", "cos", "tan", "sinh", "cosh")},
    **{f"A{name.upper()}": getattr(np, f"arc{name}") for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
    "RECIP": lambda x: 1 / x,
    "NEG": np.negative,
    "ERF": _erf,
    "NOT": np.logical_not,
    "ROUND": np.round,
}
_BINARY: dict[str, Any] = {
    "SUM": np.add,
    "PROD": np.multiply,
    "SUB": np.subtract,
    "DIV": np.divide,
    "POW": np.power,
    "AND": np.logical_and,
    "OR": np.logical_or,
    "XOR": np.logical_xor,
    "EQUAL": np.equal,
    "GREATER": np.greater,
    "LESS": np.less,
}
# Of x, alpha and beta.
_ACTIVATIONS: dict[str, Callable[[Array, float, float], Array]] = {
    "SIGMOID": lambda x, a, b: 1 / (1 + np.exp(-x)),
    "TANH": lambda x, a, b: np.tanh(x),
    "LEAKY_RELU": lambda x, a, b: np.where(x >= 0, x, a * x),
    "ELU": lambda x, a, b: np.where(x >= 0, x, a * np.expm1(x)),
    "SELU": lambda x, a, b: b * np.where(x > 0, x, a * np.expm1(x)),
    "SOFTSIGN": lambda x, a, b: x / (1 + np.abs(x)),
    "SOFTPLUS": lambda x, a, b: a * np.logaddexp(b * x, 0),
    "SCALED_TANH": lambda x, a, b: a * np.tanh(b * x),
    "GELU_ERF": lambda x, a, b: 0.5 * x * (1 + _erf(math.sqrt(0.5) * x)),
    "GELU_TANH": lambda x, a, b: 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (0.044715 * x**3 + x))),
}


def axes_of(mask: int) -> tuple[int, ...]:
    return tuple(axis for axis in range(mask.bit_length()) if mask >> axis & 1)


def _require_broadcast(layer: Layer, *shapes: tuple[int, ...]) -> None:
    fits = all(len(set(sizes) - {1}) <= 1 for sizes in zip(*(shape[::-1] for shape in shapes)))
    layer.require(fits, f"cannot broadcast {' with '.join(str(list(shape)) for shape in shapes)}")


def _extreme(layer: Layer, op: str, x: Array, y: Any) -> Array:
    keeping, dropping = (np.maximum, np.fmax) if op == "MAX" else (np.minimum, np.fmin)
    return layer.either(keeping(x, y), dropping(x, y), NAN)


def unary(layer: Layer, x: Array) -> Array:
    if layer.op == "SIGN":
        return layer.either(np.sign(x), (x > 0).astype(x.dtype) - (x < 0), "the sign of NaN")
    return _UNARY[layer.op](x)


def elementwise(layer: Layer, x: Array, y: Array) -> Array:
    _require_broadcast(layer, x.shape, y.shape)
    if layer.op in ("MAX", "MIN"):
        return _extreme(layer, layer.op, x, y)
    if layer.op in ("DIV", "FLOOR_DIV", "POW") and x.dtype.kind != "f" and y.dtype.kind != "f":
        return _of_integers(layer, x, y)
    if layer.op == "FLOOR_DIV":
        quotient = np.floor(formats.rounded(x / y, layer.outputs[0].dtype))
        return layer.either(quotient, np.floor(x / y), "whether a quotient is rounded before its floor is taken")
    return _BINARY[layer.op](x, y)


def _of_integers(layer: Layer, x: Array, y: Array) -> Array:
    if layer.op == "POW":
        result, is_open, what = x ** np.abs(y), (y < 0) & (np.abs(x) != 1), "a negative power of an integer"
    else:
        result, is_open, what = x // y, y == 0, "an integer divided by zero"
        if layer.op == "DIV":
            result = result + ((result < 0) & (result * y != x))
    return layer.either(np.where(is_open, 0, result), np.where(is_open, -1, result), what)


def activation(layer: Layer, x: Array) -> Array:
    if layer.type == "RELU":
        return _extreme(layer, "MAX", x, 0)
    if layer.type == "CLIP":
        return _extreme(layer, "MAX", _extreme(layer, "MIN", x, layer.beta), layer.alpha)
    if layer.type == "HARD_SIGMOID":
        return _extreme(layer, "MAX", _extreme(layer, "MIN", layer.alpha * x + layer.beta, 1), 0)
    if layer.type == "THRESHOLDED_RELU":
        return layer.either(np.where(x > layer.alpha, x, 0), np.where(x <= layer.alpha, 0, x), NAN)
    return _ACTIVATIONS[layer.type](x, layer.alpha, layer.beta)


def parametric_relu(layer: Layer, x: Array, slopes: Array) -> Array:
    _require_broadcast(layer, x.shape, slopes.shape)
    return np.where(x >= 0, x, x * slopes)


def select(layer: Layer, condition: Array, then: Array, otherwise: Array) -> Array:
    _require_broadcast(layer, condition.shape, then.shape, otherwise.shape)
    return np.where(condition, then, otherwise)


def scale(layer: Layer, x: Array) -> Array:
    after = x.shape[layer.channel_axis :]
    shape = {"UNIFORM": (), "CHANNEL": after[:1] + (1,) * (len(after) - 1), "ELEMENTWISE": after}[layer.mode]
    factor, shift, power = (
        weights.reshape(shape) if weights.size else default
        for weights, default in ((layer.scale, 1), (layer.shift, 0), (layer.power, 1))
    )
    return (x * factor + shift) ** power


def reduce(layer: Layer, x: Array) -> Array:
    over: dict[str, Any] = {"axis": axes_of(layer.axes), "keepdims": layer.keep_dims}
    if layer.op in ("MAX", "MIN"):
        low, high = (-np.inf, np.inf) if x.dtype.kind == "f" else formats.limits(x.dtype.name)
        pair, start = ((np.maximum, np.fmax), low) if layer.op == "MAX" else ((np.minimum, np.fmin), high)
        keeping, dropping = (each.reduce(x, initial=start, **over) for each in pair)
        return layer.either(keeping, dropping, NAN)
    if layer.op == "AVG":
        mean = x.sum(**over) / np.float64(math.prod(x.shape[axis] for axis in over["axis"]))
        return mean if x.dtype.kind == "f" else np.nan_to_num(mean)
    return {"SUM": x.sum, "PROD": x.prod}[layer.op](**over)


def cumulative(layer: Layer, x: Array, axis: Array) -> Array:
    order = slice(None, None, -1 if layer.reverse else 1)
    rows = np.moveaxis(x, axis.item(), 0)[order]
    if layer.exclusive:
        rows = np.concatenate([np.zeros_like(rows[:1]), rows[:-1]])
    return np.moveaxis({"SUM": np.cumsum}[layer.op](rows, 0)[order], 0, axis.item())


def normalized_exponentials(x: Array, axes: tuple[int, ...]) -> Array:
    powers = np.exp(x - x.max(axes, keepdims=True, initial=-np.inf))
    return powers / powers.sum(axes, keepdims=True)


def softmax(layer: Layer, x: Array) -> Array:
    return normalized_exponentials(x, axes_of(layer.axes))


def log_of_softmax(layer: Layer, shares: Array, x: Array) -> Array:
    """`x` is what the softmax was given."""
    assert layer.inputs[0] and layer.inputs[0].layer
    axes = axes_of(layer.inputs[0].layer.axes)
    x = x - x.max(axes, keepdims=True, initial=-np.inf)
    fused = x - np.log(np.exp(x).sum(axes, keepdims=True))
    return layer.either(fused, np.log(shares), "whether a softmax is rounded before its logarithm is taken")


def normalization(layer: Layer, x: Array, factor: Array, bias: Array) -> Array:
    grouped, axes, groups = x, axes_of(layer.axes), layer.num_groups
    if groups != 1:
        grouped, axes = x.reshape(len(x), groups, math.prod(x.shape[1:]) // groups), (2,)
        if factor.shape[1] == groups:  # the layer's first version has a value for each group, and not each channel
            factor, bias = (np.repeat(each, x.shape[1] // groups, 1) for each in (factor, bias))
    centred = grouped - grouped.mean(axes, keepdims=True)
    normal = centred / np.sqrt(np.square(centred).mean(axes, keepdims=True) + layer.epsilon)
    return normal.reshape(x.shape) * factor + bias


def matrix_multiply(layer: Layer, x: Array, y: Array) -> Array:
    left = x[..., None, :] if layer.op0 == "VECTOR" else x.swapaxes(-1, -2) if layer.op0 == "TRANSPOSE" else x
    right = y[..., None] if layer.op1 == "VECTOR" else y.swapaxes(-1, -2) if layer.op1 == "TRANSPOSE" else y
    layer.require(left.shape[-1] == right.shape[-2], f"cannot multiply {list(left.shape)} by {list(right.shape)}")
    _require_broadcast(layer, left.shape[:-2], right.shape[:-2])
    return (left @ right).squeeze(tuple(axis for axis, op in ((-2, layer.op0), (-1, layer.op1)) if op == "VECTOR"))


def einsum(layer: Layer, *operands: Array) -> Array:
    return np.einsum(layer.equation, *operands, optimize=True)


def fill(layer: Layer, shape: Array = None, start: Array = None, steps: Array = None) -> Array:
    if layer.operation != "LINSPACE":
        raise NotComputed(f"{layer} draws random numbers")
    sizes = layer.shape if shape is None else shape.tolist()
    layer.require(min(sizes, default=0) >= 0, f"is given the shape {sizes}")
    start, steps = (layer.alpha if start is None else start), np.ravel(layer.beta if steps is None else steps)
    if len(sizes) > len(steps):
        raise NotComputed(f"NVIDIA leaves open a step that is not given, in {layer}")

    def line(start: Any, steps: Array) -> Array:
        return sum((index * step for index, step in zip(np.indices(sizes, sparse=True), steps)), np.full(sizes, start))

    if formats.is_float(layer.outputs[0].dtype):
        return line(start, steps)
    whole = line(np.asarray(start).astype(np.int64), steps.astype(np.int64))
    return layer.either(line(start, steps).astype(np.int64), whole, "integers from a fractional start or step")
