"""torch.export: export, save, load, and run what was loaded."""

from __future__ import annotations

import logging
import operator

import torch

from harness.api import Job, Runner
from harness.backend_kit import torch_models

UNSUPPORTED = r"GuardOnDataDependentSymNode|Unsupported: "


def warm() -> None:
    torch_models.warm_export()


def _log_causes(job: Job, record: logging.LogRecord) -> None:
    """`load` logs why it failed, and raises the same words whatever the cause."""
    error = record.exc_info[1] if record.exc_info else None
    while error:
        job.error_log.append(f"{type(error).__name__}: {error}")
        error = error.__cause__


def _is_op(name: str) -> bool:
    others = [*map(str, vars(operator).values()), *getattr(torch._ops, "_higher_order_ops", ())]
    return torch_models.is_aten_op(name) or name in others


def build(job: Job) -> Runner:
    torch_models.take_threads(job)
    reload, decompose = job.options.pop("reload", True), job.options.pop("decompose", None)
    unflatten, model = job.options.pop("unflatten", False), job.torch_module()
    job.stage("export")
    program = job.torch_program(model, **job.options)
    job.stage("convert")
    if decompose:
        program = program.run_decompositions(None if decompose == "core" else {})
    if reload:
        torch.export.save(program, "program.pt2")
        torch_models.listen("torch.export", lambda record: _log_causes(job, record))
        program = torch.export.load("program.pt2")
    module = torch.export.unflatten(program) if unflatten else program.module()
    if job.wants_ops:
        job.check_ops((str(node.target) for node in program.graph.nodes if node.op == "call_function"), _is_op)
    return job.torch_runner(module, model)
