"""TorchScript: the model is scripted, never traced."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import torch
from torch.jit._script import script  # torch 2.16 has no torch.jit.script

from harness.api import Job, NotDone, Runner, Unsupported
from harness.backend_kit import torch_models
from harness.backend_kit.names import in_binary

UNSUPPORTED = r"UnsupportedNodeError|NotSupportedError|Unknown builtin op|Python builtin .* is currently not supported"


def _kinds(block: Any) -> Iterator[str]:
    for node in block.nodes():
        yield node.kind()
        for inner in node.blocks():
            yield from _kinds(inner)


def _is_op(name: str) -> bool:
    """A node such as prim::If has no schema."""
    if name.startswith("prim::") and in_binary(torch, "lib/libtorch_cpu.*")(name):
        return True
    return any(schema.name == name for schema in torch._C._jit_get_all_schemas())


def build(job: Job) -> Runner:
    torch_models.take_threads(job)
    if job.model.source is None:
        raise Unsupported("TorchScript needs Python source, not an exported program")
    where = torch_models.device(job)
    model = torch_models.load(job, where)
    job.stage("convert")
    scripted = script(model, **job.options)
    if not isinstance(scripted, (torch.jit.ScriptModule, torch.jit.ScriptFunction)):
        raise NotDone("scripting gave back the Python model; is PYTORCH_JIT=0 set?")
    if job.wants_ops:
        job.check_ops(_kinds(scripted.inlined_graph), _is_op)
    return job.torch_runner(scripted, model)
