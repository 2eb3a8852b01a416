"""PyTorch with no compiler: the oracle for Python models."""

from __future__ import annotations

import functools
from typing import Any

import torch

from harness.api import Job, Runner, Unsupported
from harness.backend_kit import torch_models
from harness.backends.torch_eager.exported import exported_graph
from harness.backends.torch_eager.rehearsal import rehearse
from harness.backends.torch_eager.torch_graphs import inspect_model, parameters
from harness.wire.events import Weights
from harness.wire.values import map_leaves

__all__ = ["build", "exported_graph", "inspect_model", "parameters", "rehearse", "rounding"]

UNSUPPORTED = r"not implemented for '"


def build(job: Job) -> Runner:
    torch_models.take_threads(job)
    where = torch_models.device(job)
    if job.model.kind == "rpc":
        from harness.backends.torch_eager import local_rpc

        return torch_models.as_runner(functools.partial(torch_models.call, local_rpc.load(job)), where)
    if job.model.kind == "dist":
        return _reference(job)
    model = torch_models.load(job, where)
    if isinstance(model, torch.nn.Module) and job.model.source is not None and (state := torch_models.state_of(model)):
        job.tell(Weights(torch_models.random_weights(job, state)))
    return job.torch_runner(model, model)


def _reference(job: Job) -> Runner:
    """Ranks in one process would still run DDP's and DTensor's own code, so the case says what they should give."""
    reference = getattr(torch_models.import_case(job), "reference", None)
    if reference is None:
        raise Unsupported("a dist model has no oracle unless it defines reference(rank, ...); write `expect` by hand")

    def every_rank(tensors: dict[str, Any]) -> list[Any]:
        ranks = range(job.settings.get("world_size", 2))
        copies = (map_leaves(lambda _, x: x.clone() if torch.is_tensor(x) else x, tensors, "") for _ in ranks)
        return [torch_models.call(functools.partial(reference, rank), own) for rank, own in zip(ranks, copies)]

    return torch_models.as_runner(every_rank, job.device)


def rounding(job: Job) -> dict[str, Any]:
    from harness.backends.torch_eager import in_float64  # which an old torch cannot import

    return in_float64.rounding(job)
