"""OpenVINO's ONNX and PyTorch frontends, and its CPU plugin."""

from __future__ import annotations

import importlib
import importlib.util
import sys
from typing import Any

import numpy as np

from harness.api import CannotJudge, Job, NoDevice, NotDone, Runner, Unsupported
from harness.backend_kit.names import in_binary
from harness.backends.openvino import GROUP_SIZE, PRECISION, THREAD_COUNT, config_of
from harness.wire.values import EXTENDED, Array, bits_dtype, by_place, dtype_name, leaves, map_leaves

# Importing openvino imports its conversion tools, which send telemetry. The package does without them.
for _name in ("openvino_telemetry", "openvino.tools.ovc", "openvino.tools.mo"):
    sys.modules[_name] = None  # type: ignore[assignment]
ov: Any = importlib.import_module("openvino")
if not hasattr(ov, "Core"):  # before 2023.1
    ov = importlib.import_module("openvino.runtime")

UNSUPPORTED = (
    r"(?i)No conversion rule found|unsupported|not supported|doesn't support(?! NullNode)|does not support"
    r"|not implemented|data rank needs to be known"
)

_TYPES = {"bfloat16": "bf16", "float8_e4m3fn": "f8e4m3", "float8_e5m2": "f8e5m2"}
_NAMES = {theirs: ours for ours, theirs in _TYPES.items()}


def build(job: Job) -> Runner:
    core = ov.Core()
    if job.model.kind == "torch":
        model, input_names, structure = _from_torch(job)
    elif job.options.get("trace"):
        raise CannotJudge("`trace` is for a torch model")
    else:
        job.refuse_overrides()
        model, input_names = core.read_model(job.model_path()), job.input_names
    job.stage("build")
    config = {THREAD_COUNT: "1", **config_of(job.options)}
    if config.get(GROUP_SIZE) == "0" and GROUP_SIZE not in core.get_property("CPU", "SUPPORTED_PROPERTIES"):
        del config[GROUP_SIZE]  # this release has nothing to turn off
    compiled = core.compile_model(model, "CPU", config)
    asked = job.options.get("precision")
    if asked and (used := compiled.get_property(PRECISION).get_type_name()) != asked:  # it falls back in silence
        raise NoDevice(f"OpenVINO does not compute in {asked} on this processor; `precision: {used}` runs")
    if job.wants_ops:
        ops = (op.get_rt_info()["layerType"].astype(str) for op in compiled.get_runtime_model().get_ops())
        job.check_ops(ops, in_binary(sys.modules["openvino"], "libs/*cpu_plugin*"))
    request = compiled.create_infer_request()

    def call(inputs: dict[str, Any]) -> Any:
        for index, port in enumerate(compiled.inputs):
            # Unused inputs are dropped, and one that feeds an output directly may take the output's name.
            named = [name for name in port.get_names() if name in inputs and job.model.kind == "onnx"]
            request.set_input_tensor(
                index, _to_tensor({**leaves(inputs), **inputs}[named[0] if named else input_names[index]])
            )
        if THREAD_COUNT in config_of(job.options):
            request.infer()
        else:  # on one thread, which is then only our choice, `infer` swallows errors from 2025.2 on
            request.start_async()
            request.wait()
        arrays = [_from_tensor(request.get_output_tensor(index)) for index in range(len(compiled.outputs))]
        if job.model.kind == "torch":
            return _arranged(arrays, structure)
        return by_place(job.output_names, arrays)

    return call


def _arranged(arrays: list[Array], like: Any) -> Any:
    if sum(leaf is not None for leaf in leaves({"": like}).values()) != len(arrays):
        return arrays
    left = iter(arrays)
    return map_leaves(lambda _, leaf: None if leaf is None else next(left), like, "")


def _from_torch(job: Job) -> tuple[Any, list[str], Any]:
    """The converted model, and the case's names for its inputs, and what eager PyTorch returns."""
    if importlib.util.find_spec("torch") is None:
        raise NoDevice("openvino needs torch for a torch model; run: pip install torch")
    from harness.backend_kit import torch_models

    del sys.modules["openvino.tools.ovc"]  # with its telemetry package blocked, it uses a stub
    try:
        convert_model = importlib.import_module("openvino.tools.ovc").convert_model
    except ImportError as error:
        raise CannotJudge("this release of openvino has no convert_model, which came with 2023.1") from error
    module = job.torch_module()
    bound = job.torch_example(module)
    inputs, outputs = list(torch_models.tensors_in(bound)), torch_models.eager_outputs(module, job)
    if len(inputs) < len(leaves(bound.arguments)):
        raise Unsupported("OpenVINO's inputs must all be tensors")
    if job.options.get("trace"):
        job.stage("convert")
        model = convert_model(module, example_input=dict(bound.arguments) if bound.kwargs else bound.args)
    else:
        job.stage("export")
        program = job.torch_program(module)
        job.stage("convert")
        model = convert_model(program)
    if len(model.inputs) != len(inputs):
        raise NotDone(f"the converted model has {len(model.inputs)} inputs, and the case gives {len(inputs)}")
    return model, inputs, outputs


def _to_tensor(array: Any) -> Any:
    name = dtype_name(array) if isinstance(array, np.ndarray) else type(array).__name__
    if name in _TYPES:
        tensor = ov.Tensor(getattr(ov.Type, _TYPES[name]), ov.Shape(list(array.shape)))
        tensor.data.reshape(-1).view(np.uint8)[:] = array.reshape(-1).view(np.uint8)
        return tensor
    if name in EXTENDED or not isinstance(array, np.ndarray):
        raise Unsupported(f"no {name} input can be passed to OpenVINO")
    if name == "string":
        return ov.Tensor(array.astype(str))
    tensor = ov.Tensor(ov.Type(array.dtype), ov.Shape(list(array.shape)))
    tensor.data[...] = array
    return tensor


def _from_tensor(tensor: Any) -> Array:
    name = tensor.element_type.get_type_name()
    if name == "string":
        return np.array(tensor.str_data, dtype=object)
    if name in _NAMES:
        return np.array(tensor.data).view(bits_dtype(_NAMES[name]))
    if tensor.element_type.bitwidth < 8 or name.startswith("f8"):
        raise Unsupported(f"no {name} output can be read from OpenVINO")
    return np.array(tensor.data).reshape(list(tensor.shape))
