"""Elementwise functions and Softmax."""

from __future__ import annotations

import functools
import math
from typing import Any, Callable

import numpy as np
import onnx

from harness.backends.onnx_reference.operators.registry import MICROSOFT, operator, refuse, standard
from harness.wire.values import Array

_STEPS = 4096
_BLOCK = 2**15  # elements, so that the temporaries stay in the cache


@functools.lru_cache(None)
def _erf_table(dtype: Any) -> tuple[Array, Array]:
    points = np.arange(6 * _STEPS + 1) / _STEPS  # erf(6) is 1 in float64
    values, slopes = np.array(list(map(math.erf, points.tolist()))), 2 / math.sqrt(math.pi) * np.exp(-points * points)
    return values.astype(dtype), slopes.astype(dtype)


@operator("Erf")
def erf(x: Array) -> Any:
    """Taylor's series from the nearest point of a table. The first term that is left out is under 1e-16."""
    if x.dtype.kind != "f":
        return NotImplemented
    (values, slopes), flat, y = _erf_table(x.dtype), x.reshape(-1), np.empty(x.size, x.dtype)
    for start in range(0, x.size, _BLOCK):
        part = flat[start : start + _BLOCK]
        size = np.minimum(np.abs(part), 6)
        index = np.rint(size * _STEPS)
        near, index = index / _STEPS, index.astype(np.intp)
        step = size - near
        series = step * (1 - step * (near - step * (2 * near * near - 1) / 3))
        size = values.take(index, mode="clip") + slopes.take(index, mode="clip") * series  # NaN has no index
        np.copysign(size, part, out=y[start : start + _BLOCK])
    return y.reshape(x.shape)


@operator("Gelu")
@operator("Gelu", MICROSOFT)
def gelu(x: Array, *, approximate: str = "none") -> Array:
    if approximate == "tanh":
        return 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * x * (1 + 0.044715 * x * x)))
    return 0.5 * x * (1 + erf(x * math.sqrt(0.5)))


@operator("BiasGelu", MICROSOFT)
def bias_gelu(x: Array, bias: Array) -> Array:
    return gelu(x + bias)


@operator("FastGelu", MICROSOFT)
def fast_gelu(x: Array, bias: Array = None) -> Array:
    return gelu(x if bias is None else x + bias, approximate="tanh")


@operator("QuickGelu", MICROSOFT)
def quick_gelu(x: Array, *, alpha: float = 1.702) -> Array:
    return x * sigmoid(alpha * x)


@operator("Sigmoid")
def sigmoid(x: Array) -> Array:
    return np.exp(np.minimum(x, 0)) / (1 + np.exp(-np.abs(x)))


@operator("Pow")
def power(x: Array, exponent: Array) -> Any:
    if x.dtype.kind != "f" or exponent.shape not in ((), (1,) * x.ndim, (1,) * min(x.ndim, 1)):
        return NotImplemented
    return x * x if exponent.item() == 2 else x * x * x if exponent.item() == 3 else NotImplemented


def activated(x: Array, name: str | None, *parameters: float) -> Array:
    """By the activation that a fused or recurrent operator names."""
    if name is None:
        return x
    if name == "Clip":
        return x.clip(*parameters)
    refuse(activation=not onnx.defs.has(name))
    return standard(name, 13, x, **dict(zip(("alpha", "gamma" if name == "Selu" else "beta"), parameters)))


def _along_rows(function: Callable[[Array, int], Array]) -> Callable[..., Array]:
    """Before opset 13, a row is all the axes from `axis` on."""

    def run(x: Array, *, opset: int, axis: int | None = None) -> Array:
        if not x.size:
            return x
        if opset >= 13:
            return function(x, -1 if axis is None else axis)
        return function(x.reshape(*x.shape[: 1 if axis is None else axis], -1), -1).reshape(x.shape)

    return run


def _softmax(x: Array, axis: int) -> Array:
    y = x - x.max(axis, keepdims=True)
    np.exp(y, out=y)
    y /= y.sum(axis, keepdims=True)
    return y


softmax = operator("Softmax")(_along_rows(_softmax))
operator("LogSoftmax")(_along_rows(lambda x, axis: standard("LogSoftmax", 13, x, axis=axis)))
operator("Hardmax")(_along_rows(lambda x, axis: standard("Hardmax", 13, x, axis=axis)))
