"""onnxruntime's attention operators. Inside them, a tensor is [batch, heads, sequence, head size]."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from harness.backends.onnx_reference.operators.activations import softmax
from harness.backends.onnx_reference.operators.products import matmul
from harness.backends.onnx_reference.operators.registry import MICROSOFT, call, operator, refuse
from harness.wire.values import Array


def _split(x: Array, heads: int) -> Array:
    return x.reshape(*x.shape[:2], heads, x.shape[2] // heads).swapaxes(1, 2)


def _joined(x: Array) -> Array:
    return x.swapaxes(1, 2).reshape(len(x), x.shape[2], x.shape[1] * x.shape[3])


def _attended(
    q: Array, k: Array, v: Array, scale: float, bias: Array, is_seen: Array, softcap: float = 0, sink: Array = None
) -> Array:
    """`sink` is, for each head, the score of one more key whose value is zero."""
    k, v = (each.repeat(q.shape[1] // each.shape[1], 1) for each in (k, v))
    scores = q @ k.swapaxes(2, 3) * (scale or 1 / math.sqrt(q.shape[3]))
    if softcap:
        scores = softcap * np.tanh(scores / softcap)
    scores = np.where(is_seen, scores + bias, -np.inf)
    if sink is not None:
        scores = np.concatenate([scores, np.broadcast_to(sink.reshape(-1, 1, 1), (*scores.shape[:3], 1))], 3)
    return _joined(softmax(scores, opset=13)[..., : k.shape[2]] @ v)


def _masked(
    q: Array,
    k: Array,
    v: Array,
    mask: Array,
    bias: Array,
    past: int,
    *,
    unidirectional: int = 0,
    scale: float = 0,
    mask_filter_value: float = -10000,
) -> Array:
    """A mask is 0 for each padded key. Or it holds where each sequence ends, and then perhaps where each starts."""
    keys, batch, bias = np.arange(k.shape[2]), len(q), 0 if bias is None else bias
    if mask is not None:
        refuse(mask=mask.ndim > 3 or (mask.ndim == 1 and len(mask) not in (batch, 2 * batch)))
        if mask.ndim == 1:
            mask = (keys < mask[:batch, None]) & (keys >= (mask[batch:, None] if len(mask) > batch else 0))
        bias = bias + np.where(mask > 0, 0, mask_filter_value).astype(q.dtype).reshape(len(mask), 1, -1, mask.shape[-1])
    is_causal = unidirectional and q.shape[2] > 1
    refuse(unidirectional=is_causal and past + q.shape[2] != len(keys))  # where the queries then stand is unspecified
    return _attended(q, k, v, scale, bias, keys <= past + np.arange(q.shape[2])[:, None] if is_causal else True)


@operator("Attention", MICROSOFT)
def attention(
    x: Array,
    weights: Array,
    bias: Array = None,
    mask: Array = None,
    past: Array = None,
    attention_bias: Array = None,
    *,
    num_heads: int,
    qkv_hidden_sizes: Sequence[int] = (),
    do_rotary: int = 0,
    past_present_share_buffer: int = 0,
    **attributes: Any,
) -> Any:
    refuse(do_rotary=do_rotary, past_present_share_buffer=past_present_share_buffer)
    packed = matmul(x, weights) + (0 if bias is None else bias)
    parts = np.split(packed, np.cumsum(qkv_hidden_sizes[:2]) if qkv_hidden_sizes else 3, 2)
    q, k, v = (_split(each, num_heads) for each in parts)
    if past is not None:
        k, v = np.concatenate([past, np.stack([k, v])], 3)
    y = call(_masked, q, k, v, mask, attention_bias, k.shape[2] - q.shape[2], **attributes)
    return y, np.stack([k, v]) if k.shape == v.shape else NotImplemented


@operator("MultiHeadAttention", MICROSOFT)
def multi_head_attention(
    q: Array,
    k: Array = None,
    v: Array = None,
    bias: Array = None,
    mask: Array = None,
    attention_bias: Array = None,
    past_key: Array = None,
    past_value: Array = None,
    *,
    num_heads: int,
    **attributes: Any,
) -> Any:
    refuse(packed_inputs=v is None)
    is_cached = k.ndim == 4
    q, k, v = (each if each.ndim == 4 else _split(each, num_heads) for each in (q, k, v))
    if bias is not None:
        biases = [each.reshape(num_heads, 1, -1) for each in np.split(bias, np.array([1, 2]) * num_heads * q.shape[3])]
        q = q + biases[0]
        if not is_cached:  # those have had theirs
            k, v = k + biases[1], v + biases[2]
    if past_key is not None:
        k, v = np.concatenate([past_key, k], 2), np.concatenate([past_value, v], 2)
    return (
        call(_masked, q, k, v, mask, attention_bias, 0 if past_key is None else past_key.shape[2], **attributes),
        k,
        v,
    )


def _rotated(x: Array, positions: Array, cos: Array, sin: Array, interleaved: int) -> Array:
    """`positions` is [batch, sequence]. The caches say how much of each head turns."""
    half, y = cos.shape[1], x.copy()
    cos, sin = cos[positions][:, None], sin[positions][:, None]
    real, imaginary = (
        (slice(0, 2 * half, 2), slice(1, 2 * half, 2)) if interleaved else (slice(half), slice(half, 2 * half))
    )
    y[..., real] = x[..., real] * cos - x[..., imaginary] * sin
    y[..., imaginary] = x[..., real] * sin + x[..., imaginary] * cos
    return y


@operator("RotaryEmbedding", MICROSOFT)
def rotary_embedding(
    x: Array,
    positions: Array,
    cos: Array,
    sin: Array,
    *,
    interleaved: int = 0,
    num_heads: int = 0,
    rotary_embedding_dim: int = 0,
    scale: float = 1,
    is_packed_batching: int = 0,
) -> Array:
    refuse(scale=scale != 1, is_packed_batching=is_packed_batching)
    refuse(rotary_embedding_dim=rotary_embedding_dim not in (0, 2 * cos.shape[1]))
    heads = x if x.ndim == 4 else _split(x, num_heads or x.shape[2] // (2 * cos.shape[1]))
    if positions.ndim < 2:
        positions = positions.item() + np.arange(heads.shape[2])[None]
    y = _rotated(heads, positions, cos, sin, interleaved)
    return y if x.ndim == 4 else _joined(y)


@operator("GroupQueryAttention", MICROSOFT)
def group_query_attention(
    q: Array,
    k: Array,
    v: Array,
    past_key: Array,
    past_value: Array,
    last_places: Array,
    longest: Array,
    cos: Array = None,
    sin: Array = None,
    positions: Array = None,
    bias: Array = None,
    sink: Array = None,
    *,
    num_heads: int,
    kv_num_heads: int,
    scale: float = 0,
    softcap: float = 0,
    local_window_size: int = -1,
    do_rotary: int = 0,
    rotary_interleaved: int = 0,
    smooth_softmax: int = -1,
) -> Any:
    """Each sequence has its own length, `last_places` + 1. The caches are padded on the right, and so is a prompt."""
    if k is None:
        q, k, v = np.split(_split(q, num_heads + 2 * kv_num_heads), [num_heads, num_heads + kv_num_heads], 1)
    else:
        q, k, v = _split(q, num_heads), _split(k, kv_num_heads), _split(v, kv_num_heads)
    count, lengths = q.shape[2], last_places.reshape(-1, 1) + 1
    is_prompt = count == longest.item()
    pasts = 0 * lengths if is_prompt else lengths - count
    refuse(key=k.shape[2] != count, seqlens_k=(pasts < 0).any() or (lengths < 1).any())
    places = pasts + np.arange(count)
    if do_rotary:
        if positions is None or is_prompt:
            positions = places if positions is None else places + positions.flat[0]
        q, k = (_rotated(each, positions, cos, sin, rotary_interleaved) for each in (q, k))
    size = max(longest.item(), 0 if past_key is None else past_key.shape[2])
    keys, values = (np.zeros((*each.shape[:2], size, each.shape[3]), each.dtype) for each in (k, v))
    for present, past, new in ((keys, past_key, k), (values, past_value, v)):
        for index, start in enumerate(pasts.flat):
            if start:
                present[index, :, :start] = past[index, :, :start]
            present[index, :, start : start + count] = new[index]
    columns = np.arange(longest.item())
    back = places[:, None, :, None] - columns
    is_seen = (back >= 0) & (columns < lengths[:, None, None])
    if local_window_size >= 0:
        is_seen &= back < local_window_size
    if sink is None and smooth_softmax == 1:
        sink = np.zeros(1, q.dtype)
    k, v = keys[:, :, : len(columns)], values[:, :, : len(columns)]
    return _attended(q, k, v, scale, 0 if bias is None else bias, is_seen, softcap, sink), keys, values
