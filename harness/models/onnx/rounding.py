"""Telling a fault from rounding that the model amplifies.

Two correct backends differ in the last bits of a float. Quantizing, rounding or comparing that float, or subtracting it
from one as large, turns those bits into a visible difference. The test: if the oracle's own answer moves as far when
only such bits are disturbed, the mismatch is no evidence of a fault.
"""

from dataclasses import replace
from typing import Any

import numpy as np
import onnx

from harness.case.types import Call, Case
from harness.judge.compare import compare_outputs
from harness.judge.failure import Failure
from harness.models.onnx import protos
from harness.models.onnx.graph import OnnxGraph
from harness.models.onnx.protos import value_info
from harness.models.onnx.scopes import read_instead, refill, uses_of

ULPS = 8
_ULPS_OF_HALF = 2
"""Backends sum float16 in float32, and 8 of its units would excuse a fault of 1.5%."""
_RUNS = 8
_MARGIN = 2
_STEPS = ("Round", "Floor", "Ceil", "Sign", "Mod")


def _is_float(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype in (np.float16, np.float32, np.float64)


def _was_rounded(array: Any) -> Any:
    """A value such as 2.5 is exact, and a backend that mishandles that tie is wrong."""
    low_bits = (1 << np.finfo(array.dtype).nmant // 2) - 1
    return (array.view(f"u{array.itemsize}") & low_bits != 0) & np.isfinite(array)


def disturbed(case: Case, values: dict[str, Any]) -> Case | None:
    """The case, called several times with noise in the last bits of each float edge. None if it has no such edge."""
    proto, inputs = protos.outline_of(case.model), case.calls[0].inputs
    nodes, noisy = [], dict[str, Any]()
    for node in proto.graph.node:
        for name in uses_of(node):
            if name not in noisy and _is_float(values.get(name)) and _was_rounded(values[name]).any():
                noisy[name] = values[name]
                nodes.append(onnx.helper.make_node("Mul", [name, f"{name}.noise"], [f"{name}.noisy"]))
                proto.graph.input.append(value_info(f"{name}.noise", values[name]))
        read_instead(node, {name: f"{name}.noisy" for name in noisy})
        nodes.append(node)
    if not noisy:
        return None
    refill(proto.graph.node, nodes)
    random = np.random.RandomState(0)

    def noise(array: Any, run: int) -> Any:
        direction = (1, -1)[run] if run < 2 else random.uniform(-1, 1, array.shape)
        ulps = _ULPS_OF_HALF if array.dtype == np.float16 else ULPS
        return np.asarray(1 + _was_rounded(array) * direction * ulps * float(np.finfo(array.dtype).eps), array.dtype)

    calls = [Call(inputs | {f"{n}.noise": noise(array, run) for n, array in noisy.items()}) for run in range(_RUNS)]
    return replace(case, model=protos.onnx_model(proto), calls=tuple(calls))


def explains(case: Case, failure: Failure, answers: list[Any]) -> bool:
    """Whether noise moved every failing output about as far, in about as many places, as the target did."""
    moved = [
        item for outputs in answers for item in compare_outputs(case.calls[0].expect or {}, outputs, case.tolerance)
    ]
    for name, extent in failure.extents.items():
        extents = [item.extent for item in moved if item.output == name and item.extent]
        if not extent or not extents or not np.isfinite(extent[1]):
            return False
        if any(extent[part] > _MARGIN * max(each[part] for each in extents) for part in (0, 1)):
            return False
    return True


def amplifier_edges(whole: OnnxGraph) -> list[str]:
    """The edges on both sides of each node that turns a small difference in a float into a step."""
    values, made = whole.graph.values, {name for node in whole.graph.nodes for name in node.makes}
    edges = []
    for proto, node in zip(whole.proto.graph.node, whole.graph.nodes, strict=True):
        floats = [name for name in node.uses if _is_float(values.get(name))]
        discrete = any(not _is_float(values[name]) for name in node.makes) and proto.op_type not in ("Shape", "Size")
        if floats and (discrete or proto.op_type in _STEPS):
            edges += [*floats, *node.makes]
    return [name for name in dict.fromkeys(edges) if name in made and isinstance(values[name], np.ndarray)]


def data_edges(whole: OnnxGraph) -> list[str]:
    """Shape arithmetic is exact, and many backends must see it whole."""
    values = {name: whole.graph.values[name] for node in whole.graph.nodes for name in node.makes}
    return [name for name, value in values.items() if isinstance(value, np.ndarray) and value.dtype != np.int64]
