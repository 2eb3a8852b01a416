"""Layers that sort."""

from __future__ import annotations

import numpy as np

from harness.backends._tensorrt.layers.arithmetic import axes_of
from harness.backends._tensorrt.reading import Layer, NotComputed
from harness.wire.values import Array

_TIES = "the order of equal values"


def top_k(layer: Layer, x: Array, given: Array = None) -> tuple[Array, Array]:
    [axis], k = axes_of(layer.axes), layer.k if given is None else given.item()
    size = x.shape[axis]
    layer.require(0 <= k <= size, f"cannot take {k} of {size} elements")
    if (x != x).any():
        raise NotComputed(f"NVIDIA leaves open where NaN is sorted, in {layer}")
    keys = x if layer.op == "MIN" else -x if x.dtype.kind == "f" else ~x
    early, late = np.argsort(keys, axis, kind="stable"), size - 1 - np.argsort(np.flip(keys, axis), axis, kind="stable")
    indices = layer.either(early.take(np.arange(k), axis), late.take(np.arange(k), axis), _TIES)
    return np.take_along_axis(x, indices, axis), indices


def suppress(
    layer: Layer, boxes: Array, scores: Array, most: Array, overlap: Array = None, least: Array = None
) -> tuple[Array, Array]:
    if layer.bounding_box_format == "CENTER_SIZES":
        boxes = np.concatenate([boxes[..., :2] - boxes[..., 2:] / 2, boxes[..., :2] + boxes[..., 2:] / 2], -1)
    boxes = np.broadcast_to(boxes if boxes.ndim == 4 else boxes[:, :, None], (*scores.shape, 4))
    low, high = np.minimum(boxes[..., :2], boxes[..., 2:]), np.maximum(boxes[..., :2], boxes[..., 2:])
    areas, allowed = (high - low).prod(-1), np.float32(0 if overlap is None else overlap.item())
    candidates = np.argwhere(scores > (0 if least is None else least.item()))
    if np.bincount(candidates[:, 0]).max(initial=0) > layer.topk_box_limit:
        raise NotComputed(f"{layer} has more boxes than it considers")

    def chosen(candidates: Array) -> Array:
        rows, kept = [], np.zeros(scores.shape, bool)
        for batch, box, kind in sorted(candidates.tolist(), key=lambda each: (each[0], -scores[tuple(each)])):
            this, others = (batch, box, kind), (batch, kept[batch, :, kind], kind)
            shared = (np.minimum(high[this], high[others]) - np.maximum(low[this], low[others])).clip(0).prod(-1)
            ratios = (shared / (areas[this] + areas[others] - shared)).astype(np.float32)
            if len(ratios) < most.item() and not (ratios > allowed).any():
                kept[this] = True
                rows.append((batch, kind, box))
        return np.array(rows, np.int64).reshape(-1, 3)

    rows = layer.either(chosen(candidates), chosen(candidates[::-1]), _TIES)
    return rows, np.array(len(rows))
