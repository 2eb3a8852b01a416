"""The layers of a transformer."""

from __future__ import annotations

from typing import Any

import numpy as np

from harness.backends._tensorrt.layers.arithmetic import normalized_exponentials
from harness.backends._tensorrt.layers.quantization import quantized
from harness.backends._tensorrt.networks import dtype_of
from harness.backends._tensorrt.reading import Layer, NotComputed
from harness.wire.values import Array


def _refuse_packed(layer: Layer, owner: Any, *forms: str) -> None:
    if any(getattr(owner, form).name != "PADDED_BHND" for form in forms if hasattr(owner, form)):
        raise NotComputed(f"the harness cannot compute packed sequences, in {layer}")


def attention(layer: Layer, query: Array, key: Array, value: Array, mask: Array, scale: Array, lengths: Array) -> Array:
    """It does not scale the product of query and key: a converter must."""
    own = layer.attention
    _refuse_packed(layer, own, "query_form", "key_value_form")
    key, value = (np.repeat(each, query.shape[1] // each.shape[1], 1) for each in (key, value))
    scores = query @ key.swapaxes(-1, -2)
    rows, columns = np.indices(scores.shape[-2:])
    ends = scores.shape[-1] if lengths is None else lengths.reshape(-1, 1, 1, 1)
    allowed = columns < ends
    causal = own.causal_kind.name if hasattr(own, "causal_kind") else "UPPER_LEFT" if own.causal else "NONE"
    if causal != "NONE":
        allowed = allowed & (columns <= rows + (ends - len(rows) if causal == "LOWER_RIGHT" else 0))
    if mask is not None:
        scores, allowed = (scores, allowed & mask) if mask.dtype == bool else (scores + mask, allowed)
    if own.norm_op.name == "SOFTMAX":
        scores = np.where(allowed, scores, -np.inf)
        weights, is_empty = normalized_exponentials(scores, (-1,)), (scores == -np.inf).all(-1, keepdims=True)
        weights = layer.either(np.where(is_empty, 0, weights), weights, "a query that may attend to no key")
    else:
        weights = layer.either(
            np.where(allowed, scores, 0), np.where(allowed, scores, -np.inf), "a mask with no softmax"
        )
    if scale is not None:
        weights = quantized(weights, scale.item(), dtype_of(own.normalization_quantize_to_type)) * scale.item()
    return weights @ value


def rotary_embedding(layer: Layer, x: Array, cos: Array, sin: Array, positions: Array = None) -> Array:
    if positions is not None:
        if ((positions < 0) | (positions >= len(cos))).any():
            raise NotComputed(f"NVIDIA leaves open a position outside the cache, in {layer}")
        cos, sin = cos[positions], sin[positions]
    cos, sin, size = cos[:, None], sin[:, None], layer.rotary_embedding_dim or x.shape[-1]
    halves = (slice(0, size, 2), slice(1, size, 2)) if layer.interleaved else (slice(size // 2), slice(size // 2, size))
    real, imaginary, result = x[..., halves[0]], x[..., halves[1]], x.copy()
    result[..., halves[0]], result[..., halves[1]] = real * cos - imaginary * sin, real * sin + imaginary * cos
    return result


def update_cache(layer: Layer, cache: Array, update: Array, starts: Array, lengths: Array = None) -> Array:
    _refuse_packed(layer, layer.raw, "update_form")
    result, count = cache.copy(), update.shape[2]
    if ((starts < 0) | (starts + count > cache.shape[2])).any():
        raise NotComputed(f"NVIDIA leaves open a write outside the cache, in {layer}")
    for batch, start in enumerate(starts):
        result[batch, :, start : start + count] = update[batch]
    return result
