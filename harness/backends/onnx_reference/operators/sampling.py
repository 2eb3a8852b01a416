"""Resizing, and sampling an image between its pixels."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from harness.backends.onnx_reference.operators.registry import operator, refuse, standard
from harness.wire.values import Array


@operator("Resize", in_float32=False)
def resize(x: Array, scales: Array, *, opset: int, mode: str = "nearest") -> Any:
    """Only opset 10's, which is the later one with asymmetric coordinates."""
    if opset > 10:
        return NotImplemented
    refuse(nearest_when_shrinking=mode == "nearest" and (scales < 1).any())  # it does not say how to round
    later = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    return standard("Resize", 13, x, None, scales, mode=mode, **later)


@operator("Upsample", in_float32=False)
def upsample(x: Array, given: Array = None, *, scales: Sequence[float] = (), mode: str = "nearest") -> Any:
    return resize(x, np.array(scales) if given is None else given, opset=10, mode=mode)


def _sampled(image: Array, places: Sequence[Array], is_linear: bool = True) -> Array:
    """From an image of [C, *sizes], at one array of coordinates for each axis. It is zero outside."""
    taps = []
    for place in places:
        low = np.floor(place)
        taps.append([(low, 1 - (place - low)), (low + 1, place - low)] if is_linear else [(np.rint(place), 1)])
    total = 0
    for corner in itertools.product(*taps):
        indices = [np.clip(index, 0, size - 1) for (index, _), size in zip(corner, image.shape[1:])]
        inside = functools.reduce(np.logical_and, [index == tap[0] for index, tap in zip(indices, corner)])
        values = image[(slice(None), *(np.nan_to_num(index).astype(np.intp) for index in indices))]
        total = total + np.where(inside, values, 0) * math.prod(weight for _, weight in corner)
    return total


@operator("GridSample")
def grid_sample(
    x: Array, grid: Array, *, mode: str = "linear", padding_mode: str = "zeros", align_corners: int = 0
) -> Any:
    if "cubic" in mode or x.dtype.kind != "f" or not x.size or not np.isfinite(grid).all():
        return NotImplemented
    sizes = np.array(x.shape[:1:-1], grid.dtype)  # the grid's coordinates come last axis first
    start, span = (0, sizes - 1) if align_corners else (-0.5, sizes)
    places = (grid + 1) / 2 * span
    if padding_mode == "reflection":
        places = span - np.abs(places % np.maximum(2 * span, 1) - span)
    places = places + start if padding_mode == "zeros" else np.clip(places + start, 0, sizes - 1)
    images = [_sampled(image, list(np.moveaxis(at, -1, 0))[::-1], mode != "nearest") for image, at in zip(x, places)]
    return np.stack(images).astype(x.dtype)


@operator("RoiAlign")
def roi_align(
    x: Array,
    rois: Array,
    images: Array,
    *,
    opset: int,
    coordinate_transformation_mode: str = "",
    mode: str = "avg",
    output_height: int = 1,
    output_width: int = 1,
    sampling_ratio: int = 0,
    spatial_scale: float = 1,
) -> Any:
    if mode != "avg":
        return NotImplemented
    is_centred = coordinate_transformation_mode == "half_pixel" if coordinate_transformation_mode else opset >= 16
    y = np.zeros((len(rois), x.shape[1], output_height, output_width), x.dtype)
    for index, (left, top, right, bottom) in enumerate(rois * spatial_scale - 0.5 * is_centred):
        axes = []
        for start, end, bins, size in zip((top, left), (bottom, right), y.shape[2:], x.shape[2:]):
            step = (end - start if is_centred else max(end - start, 1)) / bins
            count = sampling_ratio or max(math.ceil(step), 0)
            places = (start + (np.arange(bins * count) + 0.5) * step / count).astype(x.dtype)
            axes.append(np.where((places < -1) | (places > size), -2, np.clip(places, 0, size - 1)))
        if axes[0].size and axes[1].size:
            samples = _sampled(x[images[index]], [axes[0][:, None], axes[1]])
            y[index] = samples.reshape(len(samples), output_height, -1, output_width, count).mean((2, 4))
    return y
