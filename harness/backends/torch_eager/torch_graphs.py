"""Looking into a Python model for `repro new` and `repro export`."""

from __future__ import annotations

import functools
import inspect
import sys
from collections.abc import Iterator
from typing import Any

import torch

from harness.api import CannotJudge, Job
from harness.backend_kit import torch_models


def _entry(model: Any, job: Job) -> Any:
    """The function that takes a call's inputs."""
    return functools.partial(job.drive, model) if job.drive else getattr(model, "forward", model)


def parameters(job: Job) -> list[str]:
    """Those that can be given by position."""
    found = inspect.signature(_entry(torch_models.load(job), job)).parameters
    return [name for name, parameter in found.items() if parameter.kind < parameter.VAR_POSITIONAL]


def inspect_model(job: Job) -> dict[str, Any]:
    """Inputs for the parameters that the job's call does not give, such that the model runs."""
    model = torch_models.load(job)
    function = _entry(model, job)
    taken = inspect.signature(function).parameters
    given = {name: torch_models.to_tensors(value) for name, value in job.calls[0].items()}
    if job.model.source is None:
        args, kwargs = torch.export.load(job.model_path()).example_inputs or ((), {})
        examples = {**dict(zip(taken, args)), **kwargs}
    else:
        examples = getattr(sys.modules["repro_case"], "example_inputs", {})
        examples = examples() if callable(examples) else examples
        examples = examples if isinstance(examples, dict) else dict(zip(taken, examples))
    needed = [name for name, p in taken.items() if p.default is p.empty and p.kind < p.VAR_POSITIONAL]
    missing = [name for name in needed if name not in given and name not in examples]
    if not missing:
        return dict(torch_models.to_plain(examples))
    for guess in _guesses(model):
        inputs = {**examples, **{name: guess() for name in missing}}
        try:
            torch_models.bind(function, {**inputs, **given})
            function(**{**inputs, **given})
        except CannotJudge:
            raise
        except Exception:
            continue
        return dict(torch_models.to_plain(inputs))
    raise CannotJudge(f"no generated input fits the model; give one, such as --input '{missing[0]}=float32[2,3]'")


def _guesses(model: Any) -> Iterator[Any]:
    layers = list(model.modules()) if isinstance(model, torch.nn.Module) else []
    for layer in layers[:20]:
        if isinstance(layer, torch.nn.Embedding):
            yield lambda layer=layer: torch.randint(layer.num_embeddings, (2, 8))
        elif hasattr(layer, "in_channels") and hasattr(layer, "kernel_size"):
            for size in (8, 28, 32, 224):
                shape = (2, layer.in_channels, *[size] * len(layer.kernel_size))
                yield lambda shape=shape: torch.randn(shape)
        elif width := getattr(layer, "in_features", None) or getattr(layer, "embed_dim", None):
            yield lambda width=width: torch.randn(2, width)
    for plain in [(4, 4), (2, 4, 4), (2, 3, 8, 8)]:
        yield lambda plain=plain: torch.randn(plain)
