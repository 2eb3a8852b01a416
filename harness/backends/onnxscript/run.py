"""onnxscript's optimizer, or its fusions for onnxruntime."""

from __future__ import annotations

import importlib
from typing import Any

import onnxscript.optimizer
import onnxscript.rewriter

from harness.api import Artifact, CannotJudge, Job
from harness.backends.onnxscript import RULES

_MICROSOFT = "com.microsoft"


def transform(job: Job) -> Artifact:
    model, options = job.onnx_model(), dict(job.options)
    if options.pop("for_ort", False):
        return Artifact("onnx", _fused(job, model, options).SerializeToString())
    if only := options.pop("only", None):
        return Artifact("onnx", _after_one_pass(job, model, only, options).SerializeToString())
    job.stage("optimize")
    optimized = onnxscript.optimizer.optimize(model, **options)
    model = model if optimized is None else optimized  # some releases work in place
    return Artifact("onnx", model.SerializeToString())


def _after_one_pass(job: Job, model: Any, name: str, options: dict[str, Any]) -> Any:
    try:
        work = getattr(onnxscript.rewriter if name == "rewrite" else onnxscript.optimizer, name)
        found = [getattr(importlib.import_module(RULES), each) for each in options.pop("rules", ())]
    except (ImportError, AttributeError) as error:
        raise CannotJudge(f"this release of onnxscript lacks it: {error}") from None
    rules = [rule for each in found for rule in getattr(each, "rules", [each])]
    job.stage("optimize")
    result = work(model, *[rules] * bool(rules), **options)
    return result if name == "rewrite" else model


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
