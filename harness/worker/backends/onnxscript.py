"""onnxscript's optimizer."""

from __future__ import annotations

import onnxscript.optimizer

from harness.worker import onnx_models
from harness.worker.job import Job


def transform(job: Job) -> bytes:
    model = onnx_models.load(job)
    job.stage("optimize")
    optimized = onnxscript.optimizer.optimize(model, **job.options)
    return bytes((model if optimized is None else optimized).SerializeToString())  # some releases work in place
