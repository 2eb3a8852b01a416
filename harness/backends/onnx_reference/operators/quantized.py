"""Operators on 8-bit integers with a scale and a zero point."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Callable

import numpy as np

from harness.backends.onnx_reference.operators.activations import activated, sigmoid, softmax
from harness.backends.onnx_reference.operators.products import gemm, matmul
from harness.backends.onnx_reference.operators.registry import MICROSOFT, call, operator, refuse
from harness.backends.onnx_reference.operators.windows import average_pool, conv, per_channel
from harness.wire.values import Array


def _along(values: Array, axis: int | None, rank: int) -> Array:
    """A scale or zero point, shaped to broadcast. Without an `axis`, there must be only one."""
    if values is None:
        return 0
    return (
        values.reshape(()) if values.size == 1 or axis is None else values.reshape(-1, *[1] * (rank - 1 - axis % rank))
    )


def _centred(x: Array, zero: Array, axis: int | None = None) -> Array:
    """In float64, which holds integer sums exactly and has BLAS."""
    return x.astype(np.float64) - (zero if zero is not None and zero.ndim > 1 else _along(zero, axis, x.ndim))


def _rounded(steps: Array, zero: Array, default: Any = np.uint8) -> Array:
    dtype = default if zero is None or isinstance(zero, int) else zero.dtype
    limits = np.iinfo(dtype)
    return np.clip(np.rint(steps, dtype=np.float64) + (0 if zero is None else zero), limits.min, limits.max).astype(
        dtype
    )


@operator("QuantizeLinear", in_float32=False)
@operator("QuantizeLinear", MICROSOFT)
def quantize(x: Array, scale: Array, zero: Array = None, *, axis: int = 1, saturate: int = 1) -> Any:
    """onnx's own wraps a huge value around, such as that of an attention mask. `saturate` is only for float8."""
    if zero is not None and zero.dtype.kind not in "iu":
        return NotImplemented
    return _rounded(x / _along(scale, axis, x.ndim), _along(zero, axis, x.ndim))


@operator("DequantizeLinear", in_float32=False)
@operator("DequantizeLinear", MICROSOFT, in_float32=False)
def dequantize(x: Array, scale: Array, zero: Array = None, *, axis: int = 1) -> Array:
    wide = np.float64 if scale.dtype == np.float64 else np.float32
    zero, step = (_along(None if each is None else each.astype(wide), axis, x.ndim) for each in (zero, scale))
    return ((x.astype(wide) - zero) * step).astype(scale.dtype, copy=False)


def _product(a: Array, b: Array, a_zero: Array, b_zero: Array) -> Array:
    return matmul(_centred(a, a_zero, -2), _centred(b, b_zero, -1))


def _convolved(x: Array, w: Array, x_zero: Array, w_zero: Array, bias: Array, attributes: dict[str, Any]) -> Array:
    return conv(_centred(x, x_zero), _centred(w, w_zero, 0), bias, **attributes)


@operator("MatMulInteger")
def matmul_integer(a: Array, b: Array, a_zero: Array = None, b_zero: Array = None) -> Array:
    return _product(a, b, a_zero, b_zero).astype(np.int64).astype(np.int32)


@operator("ConvInteger")
def conv_integer(x: Array, w: Array, x_zero: Array = None, w_zero: Array = None, **attributes: Any) -> Array:
    return _convolved(x, w, x_zero, w_zero, None, attributes).astype(np.int64).astype(np.int32)


@operator("QLinearMatMul")
def qlinear_matmul(
    a: Array, a_scale: Array, a_zero: Array, b: Array, b_scale: Array, b_zero: Array, scale: Array, zero: Array
) -> Any:
    if a_scale.size > 1 or scale.size > 1 or any(each.dtype.kind not in "iu" for each in (a, b, zero)):
        return NotImplemented
    return _rounded(_product(a, b, a_zero, b_zero).astype(scale.dtype) * (a_scale * b_scale / scale), zero)


@operator("QLinearConv")
def qlinear_conv(
    x: Array,
    x_scale: Array,
    x_zero: Array,
    w: Array,
    w_scale: Array,
    w_zero: Array,
    scale: Array,
    zero: Array,
    bias: Array = None,
    **attributes: Any,
) -> Array:
    sums = _convolved(x, w, x_zero, w_zero, bias, attributes).astype(scale.dtype)
    return _rounded(sums * per_channel(x_scale * w_scale / scale, x.ndim), zero)


@operator("MatMulIntegerToFloat", MICROSOFT)
def matmul_integer_to_float(
    a: Array, b: Array, a_scale: Array, b_scale: Array, a_zero: Array = None, b_zero: Array = None, bias: Array = None
) -> Array:
    refuse(a_scale=a_scale.ndim == 1 and a_scale.size > 1)
    y = _product(a, b, a_zero, b_zero).astype(b_scale.dtype) * (a_scale * b_scale)
    return y if bias is None else y + bias


@operator("DynamicQuantizeMatMul", MICROSOFT)
def dynamic_quantize_matmul(a: Array, b: Array, b_scale: Array, b_zero: Array = None, bias: Array = None) -> Array:
    low, high = a.min(initial=0), a.max(initial=0)
    scale = np.asarray((high - low) / 255 or 1, a.dtype)
    zero = _rounded(-low / scale, None)
    return matmul_integer_to_float(quantize(a, scale, zero), b, scale, b_scale, zero, b_zero, bias)


@operator("QGemm", MICROSOFT)
def qgemm(
    a: Array,
    a_scale: Array,
    a_zero: Array,
    b: Array,
    b_scale: Array,
    b_zero: Array,
    c: Array = None,
    scale: Array = None,
    zero: Array = None,
    *,
    alpha: float = 1,
    transA: int = 0,
    transB: int = 0,
) -> Array:
    sums = gemm(_centred(a, a_zero), _centred(b, b_zero, 0 if transB else 1), c, transA=transA, transB=transB)
    sums, step = sums.astype(a_scale.dtype), alpha * a_scale * b_scale
    return sums * step if scale is None else _rounded(sums * (step / scale), zero)


def _through_floats(
    function: Callable[..., Array], operands: Sequence[Array], scale: Array, zero: Array = None, /, **attributes: Any
) -> Array:
    """`operands` holds each tensor, followed by its scale and its zero point."""
    floats = (dequantize(*operands[start : start + 3]) for start in range(0, len(operands), 3))
    y = call(function, *floats, **attributes)
    return _rounded(y / _along(scale, None, 0), _along(zero, None, 0), operands[0].dtype)


def _qlinear(name: str, count: int, function: Callable[..., Array]) -> None:
    def run(*inputs: Array, channels_last: int = 0, **attributes: Any) -> Array:
        refuse(channels_last=channels_last)
        return _through_floats(function, inputs[: 3 * count], *inputs[3 * count :], **attributes)

    operator(f"QLinear{name}", MICROSOFT)(run)


_qlinear("Add", 2, lambda a, b: a + b)
_qlinear("Mul", 2, lambda a, b: a * b)
_qlinear("Sigmoid", 1, sigmoid)
_qlinear("LeakyRelu", 1, lambda x, alpha=0.01: activated(x, "LeakyRelu", alpha))
_qlinear("GlobalAveragePool", 1, lambda x: x.mean(tuple(range(2, x.ndim)), keepdims=True))
_qlinear("AveragePool", 1, average_pool)


@operator("QLinearSoftmax", MICROSOFT)
def qlinear_softmax(
    x: Array, x_scale: Array, x_zero: Array, scale: Array, zero: Array, *, opset: int, axis: int = -1
) -> Array:
    """Here `opset` is an attribute."""
    return _through_floats(softmax, [x, x_scale, x_zero], scale, zero, opset=opset, axis=axis)


@operator("QLinearConcat", MICROSOFT)
def qlinear_concat(scale: Array, zero: Array, *operands: Array, axis: int) -> Array:
    return _through_floats(lambda *parts: np.concatenate(parts, axis), operands, scale, zero)


@operator("QLinearWhere", MICROSOFT)
def qlinear_where(condition: Array, *inputs: Array) -> Array:
    return _through_floats(lambda x, y: np.where(condition, x, y), inputs[:6], *inputs[6:])
