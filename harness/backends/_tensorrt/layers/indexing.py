"""Layers that read or write at places that a tensor gives."""

from __future__ import annotations

import math

import numpy as np

from harness.backends._tensorrt.reading import Layer, NotComputed
from harness.wire.values import Array


def _places(layer: Layer, indices: Array, batch: int) -> tuple[list[Array], range]:
    """For ELEMENT and ND modes: an index array for each leading axis of the data, and the axes that `indices` gave."""
    if layer.mode == "ND":
        leading = list(np.indices(indices.shape[:-1], sparse=True)[:batch])
        return leading + list(np.moveaxis(indices, -1, 0)), range(batch, batch + indices.shape[-1])
    places, axis = list(np.indices(indices.shape, sparse=True)), layer.axis % indices.ndim
    places[axis] = indices
    return places, range(axis, axis + 1)


def gather(layer: Layer, data: Array, indices: Array) -> Array:
    """What lies outside the data is zero."""
    batch, indices = layer.num_elementwise_dims, indices.astype(np.int64)
    if layer.mode == "DEFAULT":
        axis = layer.axis % data.ndim
        before = [np.arange(size) for size in data.shape[:axis]]
        rank = axis + indices.ndim - batch
        places = [each.reshape([-1] + [1] * (rank - 1 - index)) for index, each in enumerate(before)]
        places.append(indices.reshape(indices.shape[:batch] + (1,) * (axis - batch) + indices.shape[batch:]))
        given = range(axis, axis + 1)
    else:
        places, given = _places(layer, indices, batch)
    places = list(np.broadcast_arrays(*places))
    inside = np.all([(-size <= each) & (each < size) for each, size in zip(places, data.shape)], 0)
    declared = layer.inputs[0] and layer.inputs[0].shape
    is_open = np.any([(places[axis] < 0) & (not declared or declared[axis] == -1) for axis in given], 0)
    found = np.zeros(inside.shape + data.shape[len(places) :], data.dtype)
    found[inside] = data[tuple(each[inside] for each in places)]
    if not is_open.any():
        return found
    other = found.copy()
    other[is_open] = found[is_open] == 0
    return layer.either(found, other, "a negative index on an axis of dynamic size")


def scatter(layer: Layer, data: Array, indices: Array, updates: Array) -> Array:
    places = list(np.broadcast_arrays(*_places(layer, indices.astype(np.int64), 0)[0]))
    sizes, rest = data.shape[: len(places)], data.shape[len(places) :]
    if updates.shape != places[0].shape + rest:
        raise NotComputed(f"NVIDIA leaves open updates of shape {list(updates.shape)} for these indices, in {layer}")
    if any(((each < -size) | (each >= size)).any() for each, size in zip(places, sizes)):
        raise NotComputed(f"NVIDIA leaves open a write outside the tensor, in {layer}")
    if not updates.size:
        return data
    rows = np.asarray(np.ravel_multi_index([each.ravel() for each in places], sizes, mode="wrap"))
    values = updates.reshape(len(rows), math.prod(rest))

    def written(kept: Array, pick: np.ufunc) -> Array:
        result, at = data.reshape(math.prod(sizes), math.prod(rest)).copy(), rows[kept]
        result[at] = values[kept]
        pick.at(result, at, values[kept])
        return result.reshape(data.shape)

    is_plain = np.all([each.ravel() >= 0 for each in places], 0)
    what = "two writes to one element" if is_plain.all() else "a negative index"
    return layer.either(written(slice(None), np.maximum), written(is_plain, np.minimum), what)


def one_hot(layer: Layer, indices: Array, values: Array, depth: Array) -> Array:
    classes = np.arange(depth.item())
    is_on = indices[..., None] == classes
    is_on = layer.either(is_on | (indices[..., None] == classes - len(classes)), is_on, "a negative index")
    return np.moveaxis(np.where(is_on, values[1], values[0]), -1, layer.axis)


def non_zero(layer: Layer, x: Array) -> Array:
    return np.argwhere(x).T


def reverse_sequence(layer: Layer, x: Array, lengths: Array) -> Array:
    axes = layer.batch_axis, layer.sequence_axis
    result = np.moveaxis(x, axes, (0, 1)).copy()
    if len(lengths) != len(result) or ((lengths < 0) | (lengths > result.shape[1])).any():
        raise NotComputed(f"NVIDIA leaves open lengths that do not fit the tensor, in {layer}")
    for row, length in zip(result, lengths):
        row[:length] = row[:length][::-1].copy()
    return np.moveaxis(result, (0, 1), axes)
