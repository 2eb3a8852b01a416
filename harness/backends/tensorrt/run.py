"""TensorRT's ONNX parser and builder. The engine is run only with `--device cuda`."""

from __future__ import annotations

from typing import Any

import numpy as np

from harness.api import Built, CannotJudge, Computed, Converted, Job
from harness.backends._tensorrt import devices, networks
from harness.backends._tensorrt.computing import Computer
from harness.backends.tensorrt import on_gpu

trt: Any = devices.import_tensorrt()

UNSUPPORTED = (
    r"UNSUPPORTED_|[Pp]lugin not found|[Uu]nsupported|not supported|does not support|must be an initializer"
    r"|Scale coefficients must all be positive|4-bit quantization requi\w* an even number"
    r"|has no runners that implement it|has datatype FP8 but is not produced by"
    rf"|Int32 but must have type FP8, FP4, Int4, or Int8|{devices.LACKS_DTYPE}"
)


def build(job: Job) -> Converted:
    class Logger(trt.ILogger):  # type: ignore[misc]
        def log(self, severity: Any, message: str) -> None:
            if severity in (trt.ILogger.ERROR, trt.ILogger.INTERNAL_ERROR):
                networks.log_error(job, message)

    job.refuse_overrides()
    logger = Logger()
    try:
        builder = trt.Builder(logger)
    except TypeError as error:
        devices.require_builder(job, trt)
        raise CannotJudge(f"TensorRT has no builder here: {' '.join(job.error_log)}") from error
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser = trt.OnnxParser(network, logger)
    job.stage("convert")
    if not parser.parse_from_file(job.model_path()):
        errors = (str(parser.get_error(index)) for index in range(parser.num_errors))
        raise RuntimeError(networks.without_noise("\n".join(errors)))
    config = devices.aim(job, trt, builder.create_builder_config())
    profile = builder.create_optimization_profile()
    for tensor in map(network.get_input, range(network.num_inputs)):
        if tensor.is_shape_tensor:
            values = np.array([call[tensor.name].reshape(-1) for call in job.calls])
            bounds = values.min(axis=0), values[job.example], values.max(axis=0)
            profile.set_shape_input(tensor.name, *(bound.tolist() for bound in bounds))
        elif -1 in list(tensor.shape):
            profile.set_shape(tensor.name, *networks.shape_range(job, tensor.name))
    config.add_optimization_profile(profile)
    engine = networks.build_engine(job, builder, network, config)
    types = {tensor.name: networks.describe(tensor) for tensor in map(network.get_output, range(network.num_outputs))}
    computer = Computer(trt, owners=[logger, builder, parser])

    def compute(inputs: dict[str, Any]) -> Computed:
        names = [network.get_input(index).name for index in range(network.num_inputs)]
        if strange := [name for name in names if name not in inputs]:
            return Computed({}, {}, rejection=f"it has an input {strange[0]!r}, which the model does not")
        return computer.call(lambda: dict(zip(types, computer.outputs(network, [inputs[name] for name in names]))))

    reason = devices.why_not_run(job, trt)
    return Converted(Built(types, reason) if reason else on_gpu.execute(job, trt, engine, logger), compute, "TensorRT")
