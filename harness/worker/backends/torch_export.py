"""torch.export: export, save, load, and run what was loaded."""

from __future__ import annotations

import torch

from harness.worker import torch_models
from harness.worker.job import Job, Runner

UNSUPPORTED = r"GuardOnDataDependentSymNode|Unsupported: "


def warm() -> None:
    torch_models.warm_export()


def build(job: Job) -> Runner:
    model = torch_models.as_module(torch_models.load(job), job)
    job.stage("export")
    program = torch_models.export(model, job, **job.options)
    job.stage("convert")
    torch.export.save(program, "program.pt2")
    program = torch.export.load("program.pt2")
    module = program.module()
    if job.wants_ops:
        job.check_ops(str(node.target) for node in program.graph.nodes if node.op == "call_function")
    return torch_models.runner(module, model)
