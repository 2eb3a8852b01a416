"""ONNX's own node tests as cases. The installed onnx package builds them in memory; none is stored here."""

import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from harness.case.models import onnx_model
from harness.case.types import Call, Case, Location, Tolerance

NAME = "onnx-node"
_BFLOAT16_RTOL = 2**-6  # what onnx.backend.test allows that dtype


def node_cases() -> list[Case]:
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        from onnx.backend.test.loader import load_model_tests

        tests = load_model_tests(kind="node")
    return [_case(test) for test in sorted(tests, key=lambda test: test.name)]


def _case(test: Any) -> Case:
    model = test.model or onnx.load(Path(test.model_dir, "model.onnx"))
    inputs, outputs = ([value.name for value in values] for values in (model.graph.input, model.graph.output))
    calls = tuple(
        Call(dict(zip(inputs, map(_value, given), strict=False)), dict(zip(outputs, map(_value, wanted), strict=True)))
        for given, wanted in test.data_sets or _stored_data_sets(test.model_dir, model)
    )
    coarse = any(value.type.tensor_type.elem_type == onnx.TensorProto.BFLOAT16 for value in model.graph.output)
    path = Path(NAME, test.name)
    return Case(
        location=Location(path.as_posix(), path, path, suite=NAME),
        title=f"ONNX's node test {test.name}",
        model=onnx_model(model),
        calls=calls,
        targets=(),
        tolerance=Tolerance(max(test.rtol, _BFLOAT16_RTOL) if coarse else test.rtol, test.atol),
    )


def _stored_data_sets(folder: str, model: onnx.ModelProto) -> list[tuple[list[Any], list[Any]]]:
    """Older onnx releases ship the tests as files."""
    from harness.case.data_sets import read_data_set

    found = [read_data_set(path, model) for path in sorted(Path(folder).glob("test_data_set_*"))]
    return [(list(inputs.values()), list(outputs.values())) for inputs, outputs in found]


def _value(value: Any) -> Any:
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    if isinstance(value, list):
        return [_value(item) for item in value]
    return value if value is None else np.asarray(value)
