"""ExecuTorch: export, lower, serialize, load the bytes, and run them in the wheel's runtime."""

from __future__ import annotations

import contextlib
import io
import re
import sys
from collections.abc import Iterator
from typing import Any

import torch
from executorch import exir
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.extension.pybindings import portable_lib
from executorch.runtime import Runtime
from torch.export._tree_utils import reorder_kwargs
from torch.utils._pytree import tree_leaves, tree_unflatten

from harness.api import CannotJudge, Job, Runner
from harness.backend_kit import torch_models

UNSUPPORTED = (
    r"GuardOnDataDependentSymNode|^Unsupported: "
    r"|is not in Core ATen opset|is not Aten Canonical|Missing out variants"
    # The runtime has no kernel for the operator, or none for the dtype.
    r"|Missing operator: \[\d+\] \S+|Unhandled dtype \w+ for \S+"
    r"|should be contiguous or channels-last|Unsupported python type"
)
_NOISE = r"^\[cpuinfo_utils|\] arg \d+ with type id"


def warm() -> None:
    """It stops short of the runtime, which starts threads."""
    exir.to_edge_transform_and_lower(torch_models.warm_export(), partitioner=[XnnpackPartitioner()]).to_executorch()


def build(job: Job) -> Runner:
    options, model = job.options, job.torch_module()
    threads, strict = options.pop("threads", 1), {"strict": options.pop("strict")} if "strict" in options else {}
    delegates = [XnnpackPartitioner()] if options.pop("delegate", None) == "xnnpack" else []
    is_stepwise = options.pop("to_edge", False)
    if options.pop("init_buffers", False):
        from executorch.exir.passes.init_mutable_pass import InitializedMutableBufferPass

        options["passes"] = [InitializedMutableBufferPass([""])]
    try:
        edge_config = exir.EdgeCompileConfig(**options.pop("compile_config", {}))
        config = exir.ExecutorchBackendConfig(**options)
    except TypeError as error:
        raise CannotJudge(f"executorch does not take these options: {error}") from error
    job.stage("export")
    program = job.torch_program(model, **strict)
    job.stage("convert")
    if is_stepwise:
        edge = exir.to_edge(program, compile_config=edge_config)
        for delegate in delegates:
            edge = edge.to_backend(delegate)
    else:
        edge = exir.to_edge_transform_and_lower(program, partitioner=delegates, compile_config=edge_config)
    if job.wants_ops:
        nodes = edge.exported_program().graph.nodes
        job.check_ops((node.target.__name__ for node in nodes if node.op == "call_function"), _is_op)
    job.stage("build")
    lowered = edge.to_executorch(config)
    job.stage("load")
    portable_lib._unsafe_reset_threadpool(threads)
    with _logged(job):
        loaded = Runtime.get().load_program(lowered.buffer)
        method = loaded.load_method("forward")
    signature, call_spec = lowered.exported_program().graph_signature, program.call_spec

    def forward(*args: Any, **kwargs: Any) -> Any:
        inputs = tree_leaves((args, reorder_kwargs(kwargs, call_spec.in_spec)))
        with _logged(job):
            outputs = list(method.execute(inputs))
        # It works on copies of the inputs, and returns those that the model writes to before its outputs.
        names = [spec.arg.name for spec in signature.input_specs if spec.kind.name == "USER_INPUT"]
        for name in signature.user_inputs_to_mutate.values():
            inputs[names.index(name)].copy_(outputs.pop(0))
        return tree_unflatten(outputs, call_spec.out_spec)

    vars(forward)["program"] = loaded  # it holds the bytes that the method reads
    return job.torch_runner(forward, model)


def _is_op(name: str) -> bool:
    return torch_models.is_aten_op(name) or name in getattr(torch._ops, "_higher_order_ops", ())


class _Tee(io.StringIO):
    def __init__(self) -> None:
        super().__init__()
        self._real = sys.stderr

    def write(self, text: str) -> int:
        self._real.write(text)
        self._real.flush()  # the runtime may abort next
        return super().write(text)


@contextlib.contextmanager
def _logged(job: Job) -> Iterator[None]:
    """The runtime raises only an error's number, and writes the reason to `sys.stderr`."""
    log = _Tee()
    try:
        with contextlib.redirect_stderr(log):
            yield
    except RuntimeError as error:
        reasons = [line for line in log.getvalue().splitlines() if not re.search(_NOISE, line)]
        raise RuntimeError(" ".join([str(error), *reasons])) from None
