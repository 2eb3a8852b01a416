"""onnx-simplifier."""

from __future__ import annotations

import onnxsim

from harness.worker import onnx_models
from harness.worker.job import Job


def transform(job: Job) -> bytes:
    model = onnx_models.load(job)
    job.stage("optimize")
    simplified, valid = onnxsim.simplify(model, **job.options)
    if not valid:
        raise RuntimeError("onnxsim's own check found the simplified model wrong")
    return bytes(simplified.SerializeToString())
