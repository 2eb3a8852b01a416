"""onnxoptimizer, with its default fusions and eliminations or the given `passes`."""

from __future__ import annotations

import onnxoptimizer

from harness.worker import onnx_models
from harness.worker.job import CannotJudge, Job


def passes(job: Job) -> list[str]:
    return list(job.options.get("passes", onnxoptimizer.get_fuse_and_elimination_passes()))


def transform(job: Job) -> bytes:
    model, chosen = onnx_models.load(job), passes(job)
    if unknown := sorted(set(chosen) - set(onnxoptimizer.get_available_passes())):
        raise CannotJudge(f"this onnxoptimizer has no pass {unknown[0]!r}")
    job.stage("optimize")
    return bytes(onnxoptimizer.optimize(model, chosen).SerializeToString())
