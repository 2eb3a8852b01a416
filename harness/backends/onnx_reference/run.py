"""ONNX's reference evaluator, an oracle, and ONNX's checker."""

from __future__ import annotations

import sys
from typing import Any

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

from harness.api import Job, Runner, as_values
from harness.backend_kit.exceptions import InvalidModel

UNSUPPORTED = (
    r"NotImplementedError|RuntimeImplementationError|No implementation for operator"
    r"|Scan is not implemented for|Unknown activation function"
)


def lacks_feature(job: Job) -> bool:
    """It says the same of a function of the model's own that it has lost."""
    said = str(sys.exc_info()[1])
    return not any(f"'{each.name}' from domain '{each.domain}'" in said for each in job.onnx_model().functions)


def warm() -> None:
    onnx.defs.get_all_schemas_with_history()
    ReferenceEvaluator(onnx.helper.make_node("Neg", ["x"], ["y"]))


def _missing_ops(model: Any) -> list[Any]:
    """DequantizeLinear is implemented from opset 19 only. That version adds dtypes and changes nothing else."""
    if not any(opset.domain in ("", "ai.onnx") and opset.version < 19 for opset in model.opset_import):
        return []
    from onnx.reference.ops import op_dequantize_linear

    newer = getattr(op_dequantize_linear, "DequantizeLinear_19", None)
    if newer is None:
        return []

    def run(self: Any, *inputs: Any, axis: int = 1, **_: Any) -> Any:
        return newer._run(self, *inputs, axis=axis)

    return [type("DequantizeLinear", (newer,), {"op_domain": "", "_run": run})]


def build(job: Job) -> Runner:
    model = job.onnx_model()
    job.stage("build")
    evaluator = ReferenceEvaluator(model, new_ops=_missing_ops(model))

    def call(inputs: dict[str, Any]) -> Any:
        with np.errstate(all="ignore"):
            return dict(zip(evaluator.output_names, evaluator.run(None, as_values(inputs))))

    return call


class _InFloat64(ReferenceEvaluator):
    """Each float is widened as it appears. So a Cast to a narrower type still rounds, as the model means it to."""

    def _init(self) -> None:
        super()._init()
        self.rt_inits_ = {name: _widened(value) for name, value in self.rt_inits_.items()}
        for node in self.rt_nodes_:
            vars(node)["run"] = lambda *args, own=node.run, **keys: tuple(map(_widened, own(*args, **keys)))


def _widened(value: Any) -> Any:
    return value.astype(np.float64) if getattr(value, "dtype", None) in (np.float16, np.float32) else value


def in_float64(job: Job) -> list[dict[str, Any]]:
    """Each call's outputs, with as little rounding as can be had."""
    model = job.onnx_model()
    evaluator = _InFloat64(model, new_ops=_missing_ops(model))
    calls = [{name: _widened(value) for name, value in as_values(call).items()} for call in job.calls]
    with np.errstate(all="ignore"):
        return [dict(zip(evaluator.output_names, evaluator.run(None, call))) for call in calls]


def check(job: Job) -> None:
    job.stage("check")
    try:
        onnx.checker.check_model(job.model.data or job.model_path(), full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise InvalidModel(str(error)) from None
