"""onnxscript's optimizer, or its fusions for onnxruntime."""

from __future__ import annotations

import importlib
from typing import Any

import onnxscript.optimizer

from harness.api import Artifact, CannotJudge, Job

_MICROSOFT = "com.microsoft"


def transform(job: Job) -> Artifact:
    model, options = job.onnx_model(), dict(job.options)
    if options.pop("for_ort", False):
        return Artifact("onnx", _fused(job, model, options).SerializeToString())
    job.stage("optimize")
    optimized = onnxscript.optimizer.optimize(model, **options)
    model = model if optimized is None else optimized  # some releases work in place
    return Artifact("onnx", model.SerializeToString())


def _fused(job: Job, model: Any, options: dict[str, Any]) -> Any:
    try:
        optimize = importlib.import_module("onnxscript.rewriter.ort_fusions").optimize_for_ort
    except (ImportError, AttributeError):
        raise CannotJudge("this release of onnxscript has no optimize_for_ort") from None
    job.stage("optimize")
    in_place = onnxscript.ir.serde.deserialize_model(model)
    optimize(in_place, **options)
    fused = onnxscript.ir.serde.serialize_model(in_place)
    if all(each.domain != _MICROSOFT for each in (*fused.graph.node, *fused.opset_import)):
        # This tells the checker that the model is for onnxruntime, whose RMS norm is in ONNX's own domain.
        fused.opset_import.add(domain=_MICROSOFT, version=1)
    return fused
