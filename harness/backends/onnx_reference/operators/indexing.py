"""Gathering and scattering."""

from __future__ import annotations

from typing import Any

import numpy as np

from harness.backends.onnx_reference.operators.registry import operator
from harness.wire.values import Array


@operator("Gather", in_float32=False)
def gather(x: Array, indices: Array, *, axis: int = 0) -> Array:
    """`take` would copy a table that lies unaligned in its file."""
    return np.asarray(x[(*[slice(None)] * range(x.ndim)[axis], indices, ...)], x.dtype)


@operator("GatherND", in_float32=False)
def gather_nd(x: Array, indices: Array, *, batch_dims: int = 0) -> Array:
    batch = np.indices(indices.shape[:-1], sparse=True)[:batch_dims]
    return np.asarray(x[(*batch, *np.moveaxis(indices, -1, 0))], x.dtype)


@operator("ScatterND", in_float32=False)
def scatter_nd(x: Array, indices: Array, updates: Array, *, reduction: str = "none") -> Any:
    y, places = x.copy(), tuple(np.moveaxis(indices, -1, 0))
    combine = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}.get(reduction)
    if not places or (reduction != "none" and combine is None):
        return NotImplemented
    if combine is None:
        y[places] = updates
    else:
        combine.at(y, places, updates)
    return y
