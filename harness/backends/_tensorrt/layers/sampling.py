"""Layers that read between a tensor's elements."""

from __future__ import annotations

import itertools
from typing import Any

import numpy as np

from harness.backends._tensorrt.layers.shapes import reflected
from harness.backends._tensorrt.reading import Layer
from harness.wire.values import Array

_ROUNDINGS: dict[str, Any] = {
    "FLOOR": np.floor,
    "CEIL": np.ceil,
    "HALF_UP": lambda x: np.floor(x + 0.5),
    "HALF_DOWN": lambda x: np.ceil(x - 0.5),
}


def _neighbours(mode: str, places: Array, a: float = -0.75) -> list[tuple[Array, Array]]:
    """The elements on each side of the places, each with its weight."""
    left = np.floor(places)
    if mode == "LINEAR":
        return [(left, 1 - (places - left)), (left + 1, places - left)]
    found = []
    for offset in (-1, 0, 1, 2):
        x = np.abs(left + offset - places)
        near, far = ((a + 2) * x - (a + 3)) * x * x + 1, ((a * x - 5 * a) * x + 8 * a) * x - 4 * a
        found.append((left + offset, near if offset in (0, 1) else far))
    return found


def _sources(layer: Layer, length: Any, size: int, resized: Any, dtype: Any = np.float64) -> Array:
    """Where each of the `size` output elements lies in the input. `resized` is the length in NVIDIA's formulas."""
    places, mode = np.arange(size, dtype=dtype), layer.coordinate_transformation
    if size == 1 and (layer.selector_for_single_pixel == "UPPER" or mode == "ALIGN_CORNERS"):
        return places
    if mode == "ALIGN_CORNERS":
        length, resized = length - 1, resized - 1
    shift = 0.5 if mode == "HALF_PIXEL" else 0
    if dtype is np.float32:
        return (places + shift) * np.float32(length / resized) - shift
    return (places + shift) * length / resized - shift


def resize(layer: Layer, x: Array, given: Array = None) -> Array:
    if given is None and len(layer.scales):
        exact = (np.array(x.shape, np.float32) * np.array(layer.scales, np.float32)).tolist()
    else:
        exact = layer.shape if given is None else given.tolist()
    for axis, (length, resized) in enumerate(zip(x.shape, exact)):
        size = int(resized)
        layer.require(size >= 0 and (length or not size), f"cannot resize an axis of size {length} to {size}")
        if size == 0:
            x = x.take(np.arange(0), axis)
        elif resized != length:
            by_sizes, by_scale = _sources(layer, length, size, size), _sources(layer, length, size, resized)
            chosen = layer.either(by_sizes, by_scale, "whether the scale or the two sizes give the coordinates")
            if layer.resize_mode == "NEAREST":
                narrow = _sources(layer, length, size, size, np.float32) if resized == size else chosen
                first, second = (
                    _ROUNDINGS[layer.nearest_rounding](each).clip(0, length - 1) for each in (chosen, narrow)
                )
                x = x.take(layer.either(first, second, "how exact a coordinate is").astype(np.int64), axis)
            else:
                x = np.moveaxis(_interpolated(layer, np.moveaxis(x, axis, -1), chosen), -1, axis)
    return x


def _interpolated(layer: Layer, x: Array, places: Array) -> Array:
    last, taps = x.shape[-1] - 1, _neighbours(layer.resize_mode, places, layer.cubic_coeff)
    if layer.exclude_outside:
        taps = [(index, weight * ((index >= 0) & (index <= last))) for index, weight in taps]
    total = sum(x[..., index.clip(0, last).astype(np.int64)] * weight for index, weight in taps)
    return total / sum(weight for _, weight in taps)


def grid_sample(layer: Layer, x: Array, grid: Array) -> Array:
    """The grid's last axis names the input's axes from the last one back."""
    mode, edge = layer.interpolation_mode, 0 if layer.align_corners else 0.5

    def inside(places: Array, length: int) -> Array:
        if layer.sample_mode == "REFLECT":
            places = reflected(places, -edge, length - 1 + edge)
        return places if layer.sample_mode == "FILL" else places.clip(0, length - 1)

    taps = []
    for length, unit in zip(x.shape[2:], np.moveaxis(grid, -1, 0)[::-1]):
        places = (unit + 1) / 2 * (length - 1 + 2 * edge) - edge
        if mode == "NEAREST":
            taps.append([(np.rint(inside(places, length).astype(np.float32)), np.ones_like(places))])
        elif mode == "LINEAR":
            taps.append(_neighbours(mode, inside(places, length)))
        else:
            taps.append([(inside(index, length), weight) for index, weight in _neighbours(mode, places)])
    data, batch = np.moveaxis(x, 1, -1), np.arange(len(x)).reshape(-1, *[1] * (grid.ndim - 2))
    total = np.zeros((*grid.shape[:-1], x.shape[1]))
    for corner in itertools.product(*taps):
        indices, weights = zip(*corner)
        is_inside = np.all([(each >= 0) & (each < size) for each, size in zip(indices, x.shape[2:])], 0)
        found = data[(batch, *(np.where(is_inside, each, 0).astype(np.int64) for each in indices))]
        total += np.where(is_inside[..., None], found * np.prod(weights, 0)[..., None], 0)
    is_open = ~np.isfinite(grid).all(-1, keepdims=True)
    total = layer.either(np.where(is_open, 0, total), np.where(is_open, np.nan, total), "a place that is not finite")
    return np.moveaxis(total, -1, 1)
