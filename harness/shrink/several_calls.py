"""Reducing an ONNX model that fails only after an earlier call: its calls, and then its nodes."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from harness.case.types import Case
from harness.errors import HarnessError
from harness.execute import oracles
from harness.models.onnx import protos
from harness.models.onnx.graph import OnnxGraph
from harness.shrink.search import Search


class _InEachCall(OnnxGraph):
    """A part has every call, each with its own true values."""

    def __init__(self, cases: list[Case], values: list[dict[str, Any]]) -> None:
        super().__init__(cases[0], values[0])
        self._later = list(map(OnnxGraph, cases[1:], values[1:]))

    def part(self, kept: list[int]) -> Case | None:
        parts = list(filter(None, [super().part(kept), *(graph.part(kept) for graph in self._later)]))
        if len(parts) <= len(self._later):
            return None
        proto, calls = protos.proto_of(parts[0].model), tuple(part.calls[0] for part in parts)
        if any(call.inputs.keys() != calls[0].inputs.keys() for call in calls):
            return None
        for index, value in enumerate(proto.graph.input):
            shapes = [getattr(call.inputs.get(value.name), "shape", ()) for call in calls]
            if len(set(map(len, shapes))) > 1:
                return None
            for axis, dim in enumerate(value.type.tensor_type.shape.dim if any(shapes) else ()):
                if dim.HasField("dim_value") and len({shape[axis] for shape in shapes}) > 1:
                    dim.dim_param = f"size_{index}_{axis}"
        return replace(parts[0], model=protos.onnx_model(proto), calls=calls)


def _with_calls(case: Case, kept: Iterable[int]) -> Case:
    """Each keeps its golden, since an ONNX model has no state."""
    return replace(case, calls=tuple(case.calls[index] for index in kept), example=0)


def reduce_calls(search: Search) -> None:
    search.nodes_before = search.nodes = protos.node_count(search.best.model)
    search.remove_calls(_with_calls)
    alone = [_with_calls(search.best, [index]) for index in range(len(search.best.calls))]
    try:
        truths = [oracles.true_values(search.failing.executor, each, search.truth.oracle) for each in alone]
    except HarnessError:
        search.unreduced = "no oracle gives the model's inner values in each of its calls"
        return
    whole = _InEachCall(alone, [truth.values for truth in truths])
    search.remove_nodes(whole, list(range(len(whole.graph.nodes))))
