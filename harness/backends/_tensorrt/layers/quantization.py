"""Layers that change a tensor's type."""

from __future__ import annotations

import numpy as np

from harness.backends._tensorrt import formats
from harness.backends._tensorrt.reading import Layer
from harness.wire.values import Array


def cast(layer: Layer, x: Array) -> Array:
    dtype = layer.outputs[0].dtype
    if dtype in ("float8_e4m3fn", "float4_e2m1fn"):
        nearest = formats.rounded(x, dtype)
        is_over = np.abs(x) > formats.limits(dtype)[1]
        other = np.nan if dtype == "float8_e4m3fn" else -nearest
        return layer.either(nearest, np.where(is_over, other, nearest), f"a number that {dtype} cannot hold")
    if formats.is_float(dtype) or dtype == "bool" or x.dtype == bool:
        return formats.rounded(x, dtype)
    low, high = formats.limits(dtype)
    if x.dtype.kind == "f":
        x = np.trunc(x.astype(np.float64))
        fits = (x >= low) & (x < high + 1.0)
    else:
        x = x.astype(np.int64)
        fits = (x >= low) & (x <= high)
    kept = np.where(fits, x, 0).astype(np.int64)
    saturated = np.where(fits | (x != x), kept, np.where(x > 0, high, low))
    wrapped = formats.rounded(np.where(np.abs(x) < 2.0**63, x, 1).astype(np.int64), dtype)
    return layer.either(saturated, np.where(fits, kept, wrapped), f"a number that {dtype} cannot hold")


def _spread(layer: Layer, values: Array, x: Array) -> Array:
    """A scale or a zero point, which is for the whole tensor, for each place on an axis, or for each block."""
    if values is None or values.size == 1:
        return 0 if values is None else values.reshape(())
    if values.ndim == 1 and x.ndim > 1:
        layer.require(len(values) == x.shape[layer.axis], f"has {len(values)} scales for {list(x.shape)}")
        return values.reshape(-1, *[1] * (x.ndim - 1 - layer.axis % x.ndim))
    blocks = getattr(layer, "block_shape", None) or [-1] * x.ndim
    for axis, (size, count, block) in enumerate(zip(x.shape, values.shape, blocks)):
        values = values.take(np.arange(size) // (block if block > 0 else -(-size // count)), axis)
    return values


def quantized(x: Array, scale: Array, dtype: str, zero: Array = 0) -> Array:
    ratio = formats.widened(formats.rounded(x / scale, "float32"))
    ratio = ratio if formats.is_float(dtype) else np.rint(ratio)
    return formats.rounded(np.clip(np.where(zero, ratio + zero, ratio), *formats.limits(dtype)), dtype)


def quantize(layer: Layer, x: Array, scale: Array, zero: Array = None) -> Array:
    result = quantized(x, _spread(layer, scale, x), layer.to_type, _spread(layer, zero, x))
    if formats.is_float(layer.to_type):
        return result
    return layer.either(np.where(x != x, 0, result), np.where(x != x, 1, result), "NaN as an integer")


def dequantize(layer: Layer, x: Array, scale: Array, zero: Array = None) -> Array:
    return (x.astype(np.float64) - _spread(layer, zero, x)) * _spread(layer, scale, x)


def dynamic_quantize(layer: Layer, x: Array, second_scale: Array = None) -> tuple[Array, Array]:
    """Each block is scaled so that its largest element is the type's. The scales are then quantized themselves."""
    blocks = getattr(layer, "block_shape", None)
    blocks = blocks or [layer.block_size if axis == layer.axis % x.ndim else 1 for axis in range(x.ndim)]
    largest = np.abs(x)
    for axis, (size, block) in enumerate(zip(x.shape, blocks)):
        largest = np.maximum.reduceat(largest, np.arange(0, size, block if block > 0 else size), axis)
    outer = 1 if second_scale is None else second_scale.item()
    scales = formats.rounded(largest / formats.limits(layer.to_type)[1] / outer, layer.scale_type)
    spread = _spread(layer, scales, x) * np.float64(outer)
    return quantized(np.where(spread, x, 0), np.where(spread, spread, 1), layer.to_type), scales
