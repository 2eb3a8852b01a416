"""Layers that change a tensor's shape, or take a regular part of it."""

from __future__ import annotations

import math

import numpy as np

from harness.backends._tensorrt.reading import Layer, NotComputed
from harness.wire.values import Array


def constant(layer: Layer) -> Array:
    return layer.weights.reshape(layer.shape)


def shape(layer: Layer, x: Array) -> Array:
    return np.array(x.shape, np.int64)


def concatenation(layer: Layer, *parts: Array) -> Array:
    others = {tuple(np.delete(part.shape, layer.axis)) for part in parts}
    layer.require(len(others) == 1, f"cannot join {' and '.join(str(list(part.shape)) for part in parts)}")
    return np.concatenate(parts, layer.axis)


def shuffle(layer: Layer, x: Array, given: Array = None) -> Array:
    x = x.transpose([layer.first_transpose[axis] for axis in range(x.ndim)])
    sizes = layer.reshape_dims if given is None else given.tolist()
    if sizes is not None:
        if layer.zero_is_placeholder:
            sizes = [x.shape[axis] if size == 0 and axis < x.ndim else size for axis, size in enumerate(sizes)]
        rest = math.prod(size for size in sizes if size != -1)
        if sizes.count(-1) == 1 and rest > 0:
            fits = x.size % rest == 0
        elif sizes.count(-1) == 1 and x.size == 0:
            raise NotComputed(f"NVIDIA leaves open the size -1 beside a size of 0, in {layer}")
        else:
            fits = -1 not in sizes and rest == x.size
        layer.require(fits and min(sizes, default=0) >= -1, f"cannot reshape {list(x.shape)} to {sizes}")
        x = x.reshape(sizes)
    return x.transpose([layer.second_transpose[axis] for axis in range(x.ndim)])


def squeeze(layer: Layer, x: Array, axes: Array) -> Array:
    named = axes.ravel().tolist()
    layer.require(all(x.shape[axis] == 1 for axis in named), f"cannot remove the axes {named} of {list(x.shape)}")
    return x.squeeze(tuple(named))


def unsqueeze(layer: Layer, x: Array, axes: Array) -> Array:
    return np.expand_dims(x, tuple(axes.ravel().tolist()))


def padded(x: Array, before: list[int], after: list[int], value: float = 0) -> Array:
    """On the last axes. A negative amount trims."""
    amounts = [(0, 0)] * (x.ndim - len(before)) + list(zip(before, after))
    x = np.pad(x, [(max(low, 0), max(high, 0)) for low, high in amounts], constant_values=value)
    return x[tuple(slice(max(-low, 0), size + min(high, 0)) for (low, high), size in zip(amounts, x.shape))]


def padding(layer: Layer, x: Array) -> Array:
    return padded(x, layer.pre_padding_nd, layer.post_padding_nd)


def reflected(places: Array, low: float, high: float) -> Array:
    span = high - low
    return high - np.abs((places - low) % (2 * span) - span) if span else np.zeros_like(places)


def slice_(
    layer: Layer,
    x: Array,
    starts: Array = None,
    sizes: Array = None,
    strides: Array = None,
    filler: Array = None,
    axes: Array = None,
) -> Array:
    named = (getattr(layer, "axes", None) or range(x.ndim)) if axes is None else axes.tolist()
    given = ((starts, "start"), (sizes, "shape"), (strides, "stride"))
    parts = [getattr(layer, name) if value is None else value.ravel().tolist() for value, name in given]
    layer.require(min(parts[1], default=0) >= 0, f"is given the size {parts[1]}")
    for axis, start, size, stride in zip(named, *parts):
        length, places = x.shape[axis], start + stride * np.arange(size, dtype=np.int64)
        is_outside = (places < 0) | (places >= length)
        if layer.mode == "FILL" or 0 in parts[1]:
            edge = np.full(np.where(np.arange(x.ndim) == axis % x.ndim, 1, x.shape), 0 if filler is None else filler)
            x, places = np.concatenate([x, edge.astype(x.dtype)], axis), np.where(is_outside, length, places)
        elif is_outside.any():
            reads = f"reads from {places[0]} to {places[-1]} on an axis of size {length}"
            layer.require(length and layer.mode in ("WRAP", "CLAMP", "REFLECT"), reads)
            if layer.mode == "REFLECT":
                places = reflected(places, 0, length - 1)
            else:
                places = places % length if layer.mode == "WRAP" else places.clip(0, length - 1)
        x = x.take(places, axis)
    return x
