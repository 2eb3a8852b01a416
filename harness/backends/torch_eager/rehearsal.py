"""Running a torch case twice, to count its operators and to learn whether its outputs are left to chance."""

from __future__ import annotations

import functools
import random
from typing import Any

import numpy as np
import torch

from harness.api import Job
from harness.backend_kit import torch_models
from harness.wire.values import pack


def rehearse(job: Job) -> dict[str, Any]:
    """`is_steady`: other seeds, and other numbers in unset memory, give the same outputs."""
    (operators, first), (_, second) = _run(job, 0), _run(job, 1)
    return {"operators": operators, "is_steady": first == second}


def _run(job: Job, seed: int) -> tuple[int, Any]:
    """The most operators in one call of the model, and all outputs in a form that can be compared."""
    model, counts, seen = torch_models.load(job), [0], 0

    class Watch(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
        def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
            nonlocal seen
            seen += 1  # an operator that raises counts too
            name, result = getattr(function, "__name__", ""), function(*args, **(kwargs or {}))
            if name != "__setitem__" and not any(map(torch.is_tensor, torch.utils._pytree.tree_leaves(result))):
                seen -= 1
            if "empty" in name and torch.is_tensor(result):
                result.detach().fill_(seed)
            return result

    forward = getattr(model, "forward", model)

    @functools.wraps(forward)
    def counted(*args: Any, **kwargs: Any) -> Any:
        before = seen
        try:
            return forward(*args, **kwargs)
        finally:
            counts.append(seen - before)

    if isinstance(model, torch.nn.Module):
        model.forward = counted
    runner = job.torch_runner(model if isinstance(model, torch.nn.Module) else counted, forward)
    for seeding in (torch.manual_seed, np.random.seed, random.seed):
        seeding(seed)
    outputs: list[Any] = []
    blobs: list[Any] = []
    for inputs in job.calls:
        try:
            with Watch():
                outputs.append(pack(runner(dict(inputs)), blobs))
        except Exception as error:  # the case may expect it
            outputs.append(type(error).__name__)
    return max(counts), (outputs, list(map(bytes, blobs)))
