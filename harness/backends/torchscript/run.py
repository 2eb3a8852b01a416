"""TorchScript: the model is scripted, or with `trace` traced."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from typing import Any

import torch
from torch.jit._script import script  # torch 2.16 has no torch.jit.script
from torch.jit._trace import trace

from harness.api import Job, NotDone, Runner, Unsupported
from harness.backend_kit import torch_models
from harness.backend_kit.names import in_binary

UNSUPPORTED = (
    r"UnsupportedNodeError|NotSupportedError|Unknown builtin op|Python builtin .* is currently not supported"
    r"|Trace submodules cannot be called"
)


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


def _traced(model: Any, job: Job) -> Any:
    """Tracing runs the model, which must not count as a call."""
    state = copy.deepcopy(model.state_dict()) if isinstance(model, torch.nn.Module) else None
    bound = torch_models.example(model, job, job.device)
    example = {"example_kwarg_inputs": dict(bound.arguments)} if bound.kwargs else {"example_inputs": bound.args}
    traced = trace(model, **example, **job.options)
    if state:
        model.load_state_dict(state)
    return traced


def build(job: Job) -> Runner:
    torch_models.take_threads(job)
    if job.model.source is None:
        raise Unsupported("TorchScript needs Python source, not an exported program")
    where = torch_models.device(job)
    model = torch_models.load(job, where)
    job.stage("convert")
    freeze, reload = job.options.pop("freeze", None), job.options.pop("reload", False)
    scripted = _traced(model, job) if job.options.pop("trace", False) else script(model, **job.options)
    if not isinstance(scripted, (torch.jit.ScriptModule, torch.jit.ScriptFunction)):
        raise NotDone("scripting gave back the Python model; is PYTORCH_JIT=0 set?")
    if freeze:
        job.stage("optimize")
        scripted = (torch.jit.freeze if freeze == "plain" else torch.jit.optimize_for_inference)(scripted.eval())
    if reload:
        scripted.save("model.pt")
        scripted = torch.jit.load("model.pt")
    if job.wants_ops:
        job.check_ops(_kinds(scripted.inlined_graph), _is_op)
    return job.torch_runner(scripted, model)
