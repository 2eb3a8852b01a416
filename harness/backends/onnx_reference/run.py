"""ONNX's reference evaluator, as shipped or mended, and ONNX's checker."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

from harness.api import Job, Runner, as_values
from harness.backend_kit import onnx_outlines
from harness.backend_kit.exceptions import InvalidModel
from harness.backends.onnx_reference import disturbing
from harness.backends.onnx_reference.evaluator import Evaluator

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


def _outline(job: Job) -> Any:
    if job.model.data is not None:
        return job.onnx_model()
    path = Path(job.model_path())
    outline = onnx_outlines.read_outline(path)
    for tensor in onnx_outlines.tensors_in(outline):
        onnx_outlines.resolve(tensor, path.parent)
    return outline


def build(job: Job) -> Runner:
    return _mended(job) if job.options.get("mended") else _shipped(job)


def _mended(job: Job) -> Runner:
    outline = _outline(job)
    job.stage("build")
    evaluator = Evaluator(outline)
    return lambda inputs: evaluator(as_values(inputs))


def _shipped(job: Job) -> Runner:
    model = job.onnx_model()
    job.stage("build")
    evaluator = ReferenceEvaluator(model, new_ops=_missing_ops(model))

    def call(inputs: dict[str, Any]) -> Any:
        with np.errstate(all="ignore"):
            return dict(zip(evaluator.output_names, evaluator.run(None, as_values(inputs))))

    return call


def rounding(job: Job) -> dict[str, Any]:
    return disturbing.rounding(_outline(job), as_values(job.calls[0]), job.options)


def quantized(job: Job) -> dict[str, Any]:
    return disturbing.quantized(_outline(job), as_values(job.calls), job.options["steps"])


def _to_check(job: Job) -> Any:
    """onnxruntime defines two normalizations in ONNX's domain. In a model that is made for it, they are its own."""
    if not job.model.data or b"LayerNormalization" not in job.model.data:
        return job.model.data or job.model_path()
    model = onnx.load_from_string(job.model.data)
    opsets = {each.domain: each.version for each in model.opset_import}
    if "com.microsoft" not in opsets and model.producer_name != "onnxruntime.transformers":
        return job.model.data
    own = {"SimplifiedLayerNormalization", *["LayerNormalization"] * (opsets.get("", 17) < 17)}
    graphs = [model.graph]
    for graph in graphs:
        graphs += [each.g for node in graph.node for each in node.attribute if each.HasField("g")]
        for node in graph.node:
            if not node.domain and node.op_type in own:
                node.domain = "com.microsoft"
    if "com.microsoft" not in opsets:
        model.opset_import.add(domain="com.microsoft", version=1)
    return model


def check(job: Job) -> None:
    job.stage("check")
    try:
        onnx.checker.check_model(_to_check(job), full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise InvalidModel(str(error)) from None
