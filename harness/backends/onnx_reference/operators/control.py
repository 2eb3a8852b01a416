"""Operators with subgraphs, and values that are not tensors."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx

from harness.backends.onnx_reference.operators.registry import operator, refuse
from harness.wire.values import Array


def _call(graph: Any, inputs: Sequence[Any], scope: dict[str, Any]) -> list[Any]:
    return list(graph.run(dict(zip(graph.inputs, inputs)), scope))


def _stacked(rows: list[list[Any]], declared: Sequence[onnx.ValueInfoProto]) -> list[Array]:
    """Each scan output. After no iterations, only its declared type says what it is."""
    if rows:
        return [np.stack(column) for column in zip(*rows)]
    types = [each.type.tensor_type for each in declared]
    refuse(an_untyped_scan_output=not all(each.elem_type for each in types))
    dtype = onnx.helper.tensor_dtype_to_np_dtype
    return [np.empty([0, *(dim.dim_value for dim in each.shape.dim)], dtype(each.elem_type)) for each in types]


@operator("If", in_float32=False)
def branch(condition: Array, *, scope: Any, then_branch: Any, else_branch: Any) -> Any:
    return tuple(_call(then_branch if condition.item() else else_branch, [], scope))


@operator("Loop", in_float32=False)
def loop(count: Array = None, condition: Array = None, *state: Any, scope: Any, body: Any) -> Any:
    going, size = np.array(True) if condition is None else condition, len(state)
    rows: list[list[Any]] = []
    while (count is None or len(rows) < count.item()) and going.item():
        going, *made = _call(body, [np.array(len(rows), np.int64), going, *state], scope)
        # The specification ignores the body's condition here, and runtimes obey it.
        refuse(a_false_condition_in_a_for_loop=condition is None and not going.item())
        state = tuple(made[:size])
        rows.append(made[size:])
    return (*state, *_stacked(rows, body.outputs[1 + size :]))


@operator("Scan", in_float32=False)
def scan(
    *inputs: Array,
    opset: int,
    scope: Any,
    body: Any,
    num_scan_inputs: int,
    scan_input_axes: Sequence[int] = (),
    scan_input_directions: Sequence[int] = (),
    scan_output_axes: Sequence[int] = (),
    scan_output_directions: Sequence[int] = (),
) -> Any:
    if opset < 9:
        return NotImplemented
    size = len(inputs) - num_scan_inputs
    scanned = itertools.zip_longest(inputs[size:], scan_input_axes, scan_input_directions)
    state, rows = list(inputs[:size]), []
    for items in zip(*(np.moveaxis(x, axis or 0, 0)[:: -1 if back else 1] for x, axis, back in scanned)):
        made = _call(body, [*state, *map(np.asarray, items)], scope)
        state = made[:size]
        rows.append(made[size:])
    stacked = itertools.zip_longest(_stacked(rows, body.outputs[size:]), scan_output_axes, scan_output_directions)
    return (*state, *(np.moveaxis(y[:: -1 if back else 1], 0, axis or 0) for y, axis, back in stacked))


@operator("SequenceMap", in_float32=False)
def sequence_map(*inputs: Any, scope: Any, body: Any) -> Any:
    items = zip(*(each if isinstance(each, list) else itertools.repeat(each) for each in inputs))
    rows = [_call(body, each, scope) for each in items]
    return tuple([row[index] for row in rows] for index in range(len(body.outputs)))


@operator("Optional", in_float32=False)
def optional(x: Any = None, *, type: Any = None) -> Any:
    """An optional is its value, or None."""
    return x


@operator("ZipMap", "ai.onnx.ml", in_float32=False)
def zip_map(x: Array, *, classlabels_int64s: Sequence[int] = (), classlabels_strings: Sequence[str] = ()) -> Any:
    labels = classlabels_int64s or classlabels_strings
    return [dict(zip(labels, row)) for row in x.reshape(-1, len(labels))]
