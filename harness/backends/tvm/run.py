"""TVM: a Relax frontend, the default pipeline for LLVM, and the virtual machine."""

from __future__ import annotations

import functools
import importlib
import importlib.util
import sys
from typing import Any, Callable

import numpy as np
import onnx

from harness.api import Job, NoDevice, Runner, Unsupported, as_values
from harness.backends.tvm.refusals import gives_only_floats, is_untrue
from harness.wire.values import EXTENDED, by_place, dtype_name, leaves


def _import_without_torch() -> Any:
    """Where it finds torch, TVM imports it, which takes seconds, and may compile an extension for it."""
    if "torch" in sys.modules:
        return importlib.import_module("tvm")
    sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        return importlib.import_module("tvm")
    finally:
        del sys.modules["torch"]


tvm = _import_without_torch()
relax: Any = importlib.import_module("tvm.relax")
from_onnx = importlib.import_module("tvm.relax.frontend.onnx").from_onnx

UNSUPPORTED = (
    r"OpNotImplemented|NotImplementedError|(?i:unsupported|not (yet )?supported|does not support|only supports?)"
    r"|(?i:only [^\n]* supported)|supported only|must be a constant|requires a statically|cannot handle ShapeExpr"
    r"|unknown dtype `|only applies to float|to have float dtype"
    r"|Constant \w+ required|no value in Constant|Missing outputs during conversion"
    # Sizes that it cannot know or prove equal when it compiles.
    r"|CodeGenVM cannot emit this Relax operator|requires the input new shape to be Shape|Cannot broadcast symbolic"
)


def lacks_feature(job: Job) -> bool:
    said = str(sys.exc_info()[1])
    if job.model.kind == "torch":
        return "to have float dtype" not in said or not gives_only_floats(said, _exported(job).graph)
    return not is_untrue(said, job.onnx_model())


def _exported(job: Job) -> Any:
    return job.torch_program(job.torch_module()).run_decompositions()


def warm() -> None:
    text = '<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) { y = Neg (x) }'
    _compile(from_onnx(onnx.parser.parse_model(text)))(_to_tvm(np.ones(2, np.float32)))


def warm_torch() -> None:
    from tvm.relax.frontend.torch import from_exported_program

    from harness.backend_kit import torch_models

    _compile(from_exported_program(torch_models.warm_export()))


def build(job: Job) -> Runner:
    if job.model.kind == "torch":
        module, input_names, arrange = _from_torch(job)
    else:
        job.refuse_overrides()
        model, input_names, arrange = job.onnx_model(), job.input_names, functools.partial(_by_name, job.output_names)
        if others := [value.name for value in model.graph.input if not value.type.HasField("tensor_type")]:
            raise Unsupported(f"TVM's inputs must all be tensors, and {others[0]!r} is not")
        job.stage("convert")
        module = from_onnx(model)
    job.stage("build")
    function = _compile(module)

    def call(inputs: dict[str, Any]) -> Any:
        given = leaves(inputs)
        return arrange(_from_tvm(function(*(_to_tvm(given[name]) for name in input_names))))

    return call


def _by_name(names: list[str], results: Any) -> Any:
    return by_place(names, [results] if len(names) == 1 else results)


def _compile(module: Any) -> Any:
    executable = tvm.compile(relax.transform.DecomposeOpsForInference()(module), target="llvm")
    return relax.VirtualMachine(executable, tvm.cpu())["main"]


def _from_torch(job: Job) -> tuple[Any, list[str], Callable[[Any], Any]]:
    """The converted model, the case's names for its inputs, and what gives its outputs the model's structure."""
    if importlib.util.find_spec("torch") is None:
        raise NoDevice("tvm needs torch for a torch model; run: pip install torch")
    from torch.utils._pytree import tree_unflatten
    from tvm.relax.frontend.torch import from_exported_program

    from harness.backend_kit import torch_models

    model = job.torch_module()
    if job.drive:
        raise Unsupported("the model has a `drive`, and TVM gives no torch callable to pass to it")
    bound = job.torch_example(model)
    inputs = list(torch_models.tensors_in(bound))
    if len(inputs) < len(leaves(bound.arguments)):
        raise Unsupported("TVM's inputs must all be tensors")
    job.stage("export")
    program = job.torch_program(model).run_decompositions()
    signature = program.graph_signature
    if (signature.user_inputs_to_mutate and job.watched) or (signature.buffers_to_mutate and len(job.calls) > 1):
        raise Unsupported("TVM's functions are pure: they write to no input, and keep no state between calls")
    if None in signature.user_outputs:
        raise Unsupported("TVM leaves out an output that is None")
    spec = program.call_spec.out_spec

    def arrange(results: Any) -> Any:
        return torch_models.to_plain(tree_unflatten(results, spec)) if len(results) == spec.num_leaves else results

    job.stage("convert")
    return from_exported_program(program, run_ep_decomposition=False), inputs, arrange


def _to_tvm(array: Any) -> Any:
    name = dtype_name(array)
    if name == "string" or name.startswith("complex") or EXTENDED.get(name, (0, 8))[1] < 8:
        raise Unsupported(f"no {name} input can be passed to TVM")
    return tvm.runtime.tensor(as_values(array))


def _from_tvm(value: Any) -> Any:
    """What it computes from sizes comes back as a shape or a Python number, which stand for int64 tensors."""
    if isinstance(value, tvm.runtime.Tensor):
        return value.numpy()
    if isinstance(value, (tvm.runtime.ShapeTuple, int)) and not isinstance(value, bool):
        return np.array(value, np.int64)
    return [_from_tvm(item) for item in value] if hasattr(value, "__len__") and not isinstance(value, str) else value
