"""Normalizations. onnx's own compute in float32 whatever they are given."""

from __future__ import annotations

from typing import Any

import numpy as np

from harness.backends.onnx_reference.operators.registry import MICROSOFT, operator, refuse
from harness.wire.values import Array


def _normalized(x: Array, axis: int, epsilon: float, centred: bool = True) -> Array:
    axes = tuple(range(axis % x.ndim, x.ndim))
    if centred:
        x = x - x.mean(axes, keepdims=True)
    return x / np.sqrt((x * x).mean(axes, keepdims=True) + epsilon)


@operator("LayerNormalization")
def layer_normalization(
    x: Array,
    scale: Array,
    bias: Array = None,
    *,
    outputs: int = 1,
    axis: int = -1,
    epsilon: float = 1e-5,
    stash_type: int = 1,
) -> Any:
    if outputs > 1 or stash_type != 1:
        return NotImplemented
    y = _normalized(x, axis, epsilon) * scale
    return y if bias is None else y + bias


@operator("RMSNormalization", in_float32=False)
@operator("SimplifiedLayerNormalization", in_float32=False)
def rms_normalization(x: Array, scale: Array, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = 1) -> Array:
    refuse(stash_type=stash_type != 1)
    wide = x if x.dtype == np.float64 else x.astype(np.float32)
    return (_normalized(wide, axis, epsilon, centred=False) * scale.astype(wide.dtype)).astype(scale.dtype)


@operator("BatchNormalization")
def batch_normalization(
    x: Array,
    *statistics: Array,
    opset: int,
    outputs: int,
    epsilon: float = 1e-5,
    momentum: float = 0.9,
    spatial: int = 1,
    training_mode: int = 0,
) -> Any:
    """In inference, which has no use for `momentum`."""
    if opset < 7 or training_mode or not spatial:
        return NotImplemented
    refuse(training=outputs > 1)
    scale, bias, mean, variance = (each.reshape(-1, *[1] * (x.ndim - 2)) for each in statistics)
    return ((x - mean) * (scale / np.sqrt(variance + epsilon)) + bias).astype(x.dtype, copy=False)


@operator("SkipLayerNormalization", MICROSOFT)
def skip_layer_normalization(
    x: Array, skip: Array, gamma: Array, beta: Array = None, bias: Array = None, *, epsilon: float = 1e-12
) -> Any:
    total = x + skip if bias is None else x + skip + bias
    return layer_normalization(total, gamma, beta, epsilon=epsilon), NotImplemented, NotImplemented, total


@operator("SkipSimplifiedLayerNormalization", MICROSOFT)
def skip_rms_normalization(x: Array, skip: Array, gamma: Array, bias: Array = None, *, epsilon: float = 1e-12) -> Any:
    total = x + skip if bias is None else x + skip + bias
    return rms_normalization(total, gamma, epsilon=epsilon), NotImplemented, NotImplemented, total


@operator("EmbedLayerNormalization", MICROSOFT)
def embed_layer_normalization(
    ids: Array,
    segment_ids: Array,
    words: Array,
    positions: Array,
    segments: Array,
    gamma: Array,
    beta: Array,
    mask: Array = None,
    position_ids: Array = None,
    *,
    epsilon: float = 1e-12,
    mask_index_type: int = 1,
) -> Any:
    total = words[ids] + positions[np.arange(ids.shape[1]) if position_ids is None else position_ids]
    if segment_ids is not None:
        total += segments[segment_ids]
    refuse(mask_index_type=mask is not None and mask_index_type != 1)
    lengths = (np.zeros_like(ids) if mask is None else mask == 1).sum(1, dtype=np.int32)
    return layer_normalization(total, gamma, beta, epsilon=epsilon), lengths, total


@operator("ReduceMean", in_float32=False)
def reduce_mean(
    x: Array, given: Array | None = None, *, axes: Any = None, keepdims: int = 1, noop_with_empty_axes: int = 0
) -> Any:
    """onnx's own sums small integers in their own type, where they overflow."""
    axes = tuple(np.ravel(given if given is not None else axes or ()).astype(int))
    if x.dtype.kind not in "iu" or x.dtype.itemsize == 8 or not x.size or (noop_with_empty_axes and not axes):
        return NotImplemented
    return np.asarray(x.mean(axes or None, np.float64, keepdims=bool(keepdims))).astype(x.dtype)
