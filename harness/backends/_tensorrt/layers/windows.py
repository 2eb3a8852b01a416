"""Layers that slide a window over a tensor's last axes."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

from harness.backends._tensorrt.layers.arithmetic import NAN
from harness.backends._tensorrt.layers.shapes import padded
from harness.backends._tensorrt.reading import Layer
from harness.wire.values import Array


class _Window:
    """Each attribute has an element for each axis that the window slides over."""

    def __init__(self, layer: Layer, x: Array, sizes: list[int], dilations: list[int] | None = None) -> None:
        self.layer, self.sizes, self.lengths = layer, sizes, np.array(x.shape[-len(sizes) :])
        self.strides, self.dilations = self._each(layer.stride_nd, 1), self._each(dilations, 1)
        self.spans = 1 + self.dilations * (np.array(sizes) - 1)

    def _each(self, values: list[int] | None, default: int) -> Array:
        """An attribute that was never set may have another length than the window."""
        return np.array([default] * len(self.sizes) if set(values or ()) <= {default} else values)

    def padding(self, same: Array) -> tuple[Array, Array]:
        """Before and after. `same` is their sum in the SAME modes."""
        mode, half = self.layer.padding_mode, np.maximum(same, 0) // 2
        if mode.startswith("SAME"):
            other = np.maximum(same, 0) - half
            return (half, other) if mode == "SAME_UPPER" else (other, half)
        return self._each(self.layer.pre_padding, 0), self._each(self.layer.post_padding, 0)

    def sliding(self) -> tuple[Array, Array, Array, Array]:
        """The padding before and after, how far the last window hangs over that, and the number of windows."""
        before, after = self.padding((self.lengths - 1) // self.strides * self.strides + self.spans - self.lengths)
        room = self.lengths + before + after - self.spans
        counts = (
            -(-room // self.strides) if self.layer.padding_mode == "EXPLICIT_ROUND_UP" else room // self.strides
        ) + 1
        self.layer.require((counts >= 0).all(), f"has a window larger than its input, {self.lengths.tolist()}")
        return before, after, np.maximum((counts - 1) * self.strides - room, 0), counts

    def taps(self, counts: Array) -> Iterator[tuple[tuple[Any, ...], tuple[Any, ...]]]:
        """Each place in the window, and the elements that it meets as the window slides."""
        for place in itertools.product(*map(range, self.sizes)):
            starts = np.array(place) * self.dilations
            yield (..., *place), (..., *map(slice, starts, starts + counts * self.strides, self.strides))


def _grouped(layer: Layer, x: Array, rank: int) -> Array:
    """As batch, group, channel and the window's axes."""
    batch, channels = int(np.prod(x.shape[: -rank - 1])), x.shape[-rank - 1]
    return x.reshape(batch, layer.num_groups, channels // layer.num_groups, *x.shape[-rank:])


def _mixed(weights: Array, x: Array) -> Array:
    """`weights` is a matrix for each group."""
    flat = weights @ x.reshape(*x.shape[:3], int(np.prod(x.shape[3:])))
    return flat.reshape(*flat.shape[:3], *x.shape[3:])


def _with_bias(layer: Layer, x: Array, grouped: Array, given: Array) -> Array:
    rank, bias = grouped.ndim - 3, layer.bias if given is None else given
    result = grouped.reshape(*x.shape[: -rank - 1], layer.num_output_maps, *grouped.shape[3:])
    return result + bias.reshape(-1, *[1] * rank) if bias.size else result


def convolution(layer: Layer, x: Array, kernel: Array = None, bias: Array = None) -> Array:
    window, groups = _Window(layer, x, layer.kernel_size_nd, layer.dilation_nd), layer.num_groups
    kernel = layer.kernel if kernel is None else kernel
    kernel = kernel.reshape(groups, layer.num_output_maps // groups, -1, *window.sizes)
    before, after, overhang, counts = window.sliding()
    data = _grouped(layer, padded(x, before, after + overhang), len(counts))
    total = sum(_mixed(kernel[place], data[met]) for place, met in window.taps(counts))
    return _with_bias(layer, x, total, bias)


def deconvolution(layer: Layer, x: Array, kernel: Array = None, bias: Array = None) -> Array:
    window, groups = _Window(layer, x, layer.kernel_size_nd, layer.dilation_nd), layer.num_groups
    kernel = layer.kernel if kernel is None else kernel
    kernel = kernel.reshape(groups, -1, layer.num_output_maps // groups, *window.sizes).swapaxes(1, 2)
    data = _grouped(layer, x, len(window.sizes))
    total = np.zeros((len(data), *kernel.shape[:2], *((window.lengths - 1) * window.strides + window.spans)))
    for place, met in window.taps(window.lengths):
        total[met] += _mixed(kernel[place], data)
    before, after = window.padding(window.spans - window.strides)
    return _with_bias(layer, x, padded(total, -before, -after), bias)


def pooling(layer: Layer, x: Array) -> Array:
    window = _Window(layer, x, layer.window_size_nd)
    before, after, overhang, counts = window.sliding()

    def pooled(combine: np.ufunc, data: Array, padding: float, outside: float) -> Array:
        data = padded(padded(data.astype(np.float64), before, after, padding), 0 * before, overhang, outside)
        return combine.reduce([data[met] for _, met in window.taps(counts)])

    def largest() -> Array:
        return layer.either(pooled(np.maximum, x, -np.inf, -np.inf), pooled(np.fmax, x, -np.inf, -np.inf), NAN)

    ones = np.ones(window.lengths)
    if layer.type == "MAX":
        result, covered = largest(), pooled(np.add, ones, 0, 0)
    else:
        covered = pooled(np.add, ones, not layer.average_count_excludes_padding, 0)
        result = pooled(np.add, x, 0, 0) / covered
        if layer.type == "MAX_AVERAGE_BLEND":
            result = (1 - layer.blend_factor) * largest() + layer.blend_factor * result
    return layer.either(np.where(covered, result, 0), result, "a window that holds nothing but padding")


def local_response(layer: Layer, x: Array) -> Array:
    size, channels = layer.window_size, x.shape[-3]
    squares = padded(np.square(x), [(size - 1) // 2, 0, 0], [size // 2, 0, 0])
    total = sum(squares[..., start : start + channels, :, :] for start in range(size))
    return x / (layer.k + layer.alpha / size * total) ** layer.beta
