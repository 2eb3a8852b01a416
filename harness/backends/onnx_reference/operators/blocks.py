"""onnxruntime's operators on weights of 2, 4 or 8 bits, with a scale for each block."""

from __future__ import annotations

import numpy as np

from harness.backends.onnx_reference.operators.products import matmul
from harness.backends.onnx_reference.operators.registry import MICROSOFT, operator, refuse
from harness.wire.values import Array, dtype_name

_MOST_WEIGHTS = 2**20  # to unpack at a time


def _unpacked(packed: Array, bits: int) -> Array:
    """Along the last axis, from the low bits of each byte."""
    refuse(bits=bits not in (2, 4, 8))
    parts = [(packed >> shift) & (2**bits - 1) for shift in range(0, 8, bits)]
    return np.stack(parts, -1).reshape(*packed.shape[:-1], packed.shape[-1] * len(parts))


def _through_int8(a: Array, block_size: int) -> Array:
    size = a.shape[-1]
    peaks = np.maximum.reduceat(np.abs(a), np.arange(0, size, block_size), -1).repeat(block_size, -1)[..., :size]
    return np.rint(a * np.where(peaks > 0, 127 / peaks, 0)) * (peaks / 127)


@operator("MatMulNBits", MICROSOFT)
def matmul_n_bits(
    a: Array,
    b: Array,
    scales: Array,
    zeros: Array = None,
    g_idx: Array = None,
    bias: Array = None,
    *,
    K: int,
    N: int,
    block_size: int,
    bits: int = 4,
    accuracy_level: int = 0,
    weight_prepacked: int = 0,
) -> Array:
    """Accuracy level 4 allows `a` to be rounded to int8. The float64 run does not, so it shows what that costs."""
    refuse(weight_prepacked=weight_prepacked, empty_weights=not b.size)
    if accuracy_level == 4 and a.dtype != np.float64:
        a = _through_int8(a, block_size)
    b, scales = b.reshape(N, -1), scales.reshape(N, -1)
    if zeros is None:
        zeros = np.broadcast_to(np.uint8(2 ** (bits - 1)), scales.shape)
    else:
        zeros = _unpacked(zeros.reshape(N, -1), bits) if zeros.dtype == np.uint8 else zeros.reshape(N, -1)
    blocks = np.arange(K) // block_size if g_idx is None else g_idx[:K]
    y, count = np.empty((*a.shape[:-1], N), a.dtype), max(_MOST_WEIGHTS // K, 1)
    for rows in (slice(start, start + count) for start in range(0, N, count)):
        weights = _unpacked(b[rows], bits)[:, :K].astype(a.dtype) - zeros[rows].take(blocks, 1)
        y[..., rows] = matmul(a, (weights * scales[rows].take(blocks, 1)).T)
    return y if bias is None else y + bias


@operator("GatherBlockQuantized", MICROSOFT)
def gather_block_quantized(
    data: Array,
    indices: Array,
    scales: Array,
    zeros: Array = None,
    *,
    bits: int = 4,
    block_size: int = 128,
    gather_axis: int = 0,
    quantize_axis: int = 1,
) -> Array:
    gathered, quantized, is_packed = gather_axis % data.ndim, quantize_axis % data.ndim, data.dtype == np.uint8
    refuse(data="int" not in dtype_name(data), quantize_axis=is_packed and bits < 8 and quantized != data.ndim - 1)
    size = data.shape[gathered]
    is_inside = (-size <= indices) & (indices < size)
    rows = np.where(is_inside, indices % size, 0).reshape(-1)

    def of_blocks(table: Array) -> Array:
        if gathered == quantized:
            return table.take(rows // block_size, gathered)
        return table.take(rows, gathered).take(np.arange(values.shape[quantized]) // block_size, quantized)

    values = _unpacked(data.take(rows, gathered), bits) if is_packed else data.take(rows, gathered)
    if zeros is None:
        zero = 2 ** (bits - 1) if is_packed else 0
    else:
        zero = of_blocks(_unpacked(zeros, bits) if is_packed else zeros).astype(scales.dtype)
    y = (values.astype(scales.dtype) - zero) * of_blocks(scales)
    y = np.where(is_inside.reshape(-1, *[1] * (y.ndim - 1 - gathered)), y, 0)
    return y.reshape(*y.shape[:gathered], *indices.shape, *y.shape[gathered + 1 :])
