"""Convolution and pooling."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from harness.backends.onnx_reference.operators.activations import activated
from harness.backends.onnx_reference.operators.registry import MICROSOFT, call, operator, refuse
from harness.wire.values import Array

_MOST_COLUMNS = 2**21  # elements, for a convolution's copy of its windows


def _windows(
    x: Array,
    fill: Any,
    beyond: Any,
    *,
    kernel_shape: Sequence[int],
    strides: Sequence[int] = (),
    dilations: Sequence[int] = (),
    pads: Sequence[int] = (),
    auto_pad: str = "NOTSET",
    ceil_mode: int = 0,
) -> Array:
    """A view of shape [N, C, *output, *kernel]. Padding is `fill`, and `beyond` is where a last window overhangs it."""
    rank = len(kernel_shape)
    strides, dilations, pads = strides or [1] * rank, dilations or [1] * rank, pads or [0] * 2 * rank
    spans = [(size - 1) * gap + 1 for size, gap in zip(kernel_shape, dilations)]
    padding, overhang, counts = [(0, 0)] * 2, [(0, 0)] * 2, []
    for size, span, stride, before, after in zip(x.shape[2:], spans, strides, pads, pads[rank:]):
        if auto_pad.startswith("SAME"):
            total = max((size - 1) // stride * stride + span - size, 0)
            before = total // 2 if auto_pad == "SAME_UPPER" else total - total // 2
            after = total - before
        elif auto_pad == "VALID":
            before = after = 0
        count, rest = divmod(before + size + after - span, stride)
        count += 2 if ceil_mode and rest else 1
        if ceil_mode and (count - 1) * stride >= before + size:  # no window starts in the padding at the end
            count -= 1
        if count < 0:
            raise ValueError(f"a window of {span} does not fit an axis of {size}")
        counts.append(slice(0, count * stride, stride))
        padding.append((before, after))
        overhang.append((0, max(max(count - 1, 0) * stride + span - before - size - after, 0)))
    for widths, value in ((padding, fill), (overhang, beyond)):
        x = np.pad(x, widths, constant_values=value) if any(map(any, widths)) else x
    view: Array = np.lib.stride_tricks.sliding_window_view(x, spans, tuple(range(2, 2 + rank)))
    return view[(..., *counts, *(slice(None, None, gap) for gap in dilations))]


def _taps(x: Array, fill: Any, beyond: Any, attributes: dict[str, Any]) -> Iterator[Array]:
    """For each element of the kernel, what it meets in every window."""
    windows = call(_windows, x, fill, beyond, **attributes)
    return (windows[(..., *place)] for place in np.ndindex(*windows.shape[x.ndim :]))


def per_channel(values: Array, rank: int) -> Array:
    return values.reshape(-1, *[1] * (rank - 2))


@operator("Conv")
def conv(x: Array, w: Array, bias: Array = None, *, group: int = 1, **attributes: Any) -> Array:
    if x.shape[1] != w.shape[1] * group or tuple(attributes.setdefault("kernel_shape", w.shape[2:])) != w.shape[2:]:
        raise ValueError(f"weights of shape {w.shape} do not fit the input of shape {x.shape} or the attributes")
    windows, depth = call(_windows, x, 0, 0, **attributes), math.prod(w.shape[1:])
    y = np.empty((len(x), len(w), *windows.shape[2 : x.ndim]), x.dtype)
    rows = max(_MOST_COLUMNS * y.shape[2] // max(windows.size, 1), 1)
    for start in range(0, y.shape[2] if y.size else 0, rows):
        part = y[:, :, start : start + rows]
        columns = np.moveaxis(windows[:, :, start : start + rows], range(x.ndim, windows.ndim), range(2, x.ndim))
        columns = np.ascontiguousarray(columns).reshape(len(x), group, depth, math.prod(part.shape[2:]))
        part[...] = (w.reshape(group, len(w) // group, depth) @ columns).reshape(part.shape)
    if bias is not None:
        y += per_channel(bias, y.ndim)
    return y


@operator("FusedConv", MICROSOFT)
def fused_conv(
    x: Array,
    w: Array,
    bias: Array = None,
    z: Array = None,
    *,
    activation: str | None = None,
    activation_params: Sequence[float] = (),
    **attributes: Any,
) -> Array:
    y = conv(x, w, bias, **attributes)
    return activated(y if z is None else y + z, activation, *activation_params)


@operator("ConvTranspose")
def conv_transpose(
    x: Array,
    w: Array,
    bias: Array = None,
    *,
    group: int = 1,
    kernel_shape: Sequence[int] = (),
    strides: Sequence[int] = (),
    dilations: Sequence[int] = (),
    pads: Sequence[int] = (),
    auto_pad: str = "NOTSET",
    output_padding: Sequence[int] = (),
    output_shape: Sequence[int] = (),
) -> Array:
    rank, sizes = x.ndim - 2, np.array(x.shape[2:])
    refuse(kernel_shape=kernel_shape and tuple(kernel_shape) != w.shape[2:])
    steps, gaps = np.array(strides or [1] * rank), np.array(dilations or [1] * rank)
    full = steps * (sizes - 1) + (np.array(w.shape[2:]) - 1) * gaps + 1 + np.array(output_padding or 0)
    before, after = np.reshape(pads if pads and auto_pad != "VALID" else [0] * 2 * rank, (2, rank))
    if output_shape or auto_pad.startswith("SAME"):
        total = full - (np.array(output_shape[-rank:]) if output_shape else sizes * steps)
        before = np.maximum(total // 2 if auto_pad == "SAME_UPPER" else total - total // 2, 0)
        after = total - before
    y: Array = np.zeros((len(x), w.shape[1] * group, *np.maximum(full, full - after)), x.dtype)
    columns = x.reshape(len(x), group, len(w) // group, math.prod(x.shape[2:]))
    for place in np.ndindex(*w.shape[2:]):
        tap = np.ascontiguousarray(w[(..., *place)]).reshape(group, -1, w.shape[1]).swapaxes(1, 2)
        reached = map(slice, place * gaps, place * gaps + sizes * steps, steps)
        y[(..., *reached)] += (tap @ columns).reshape(*y.shape[:2], *sizes)
    y = y[(..., *map(slice, before, full - after))]
    return y if bias is None else y + per_channel(bias, y.ndim)


@operator("MaxPool")
def max_pool(x: Array, *, outputs: int, storage_order: int = 0, **attributes: Any) -> Any:
    lowest = -np.inf if x.dtype.kind == "f" else np.iinfo(x.dtype).min
    y = functools.reduce(np.maximum, _taps(x, lowest, lowest, attributes))
    if outputs == 1:
        return y
    places = np.arange(x.size).reshape(x.shape)
    if storage_order:
        places = places.reshape(*x.shape[:2], *x.shape[:1:-1]).transpose(0, 1, *range(x.ndim - 1, 1, -1))
    indices = np.full(y.shape, -1, np.int64)
    for tap, place in zip(_taps(x, lowest, lowest, attributes), _taps(places, -1, -1, attributes)):
        indices = np.where((indices < 0) & ((tap == y) | (tap != tap)), place, indices)
    return y, indices


@operator("AveragePool")
def average_pool(x: Array, *, count_include_pad: int = 0, **attributes: Any) -> Array:
    counted = _taps(np.ones((1, 1, *x.shape[2:]), x.dtype), count_include_pad, 0, attributes)
    return sum(_taps(x, 0, 0, attributes)) / sum(counted)


@operator("LpPool")
def lp_pool(x: Array, *, p: float = 2, **attributes: Any) -> Array:
    return sum(_taps(np.abs(x) ** p, 0, 0, attributes)) ** (1 / p)
