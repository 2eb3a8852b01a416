"""Whether TensorRT can run an engine on the job's GPU, and what its builder must then be told.

By TensorRT-RTX 1.5's support matrix, an engine is by default for compute capabilities 8.6, 8.9 and 12.0. Its
`ComputeCapability` also names 7.5 (T4), 8.0 (A100) and 12.1, which must be asked for, and has no 9.0 (H100) or 10.0.
"""

from __future__ import annotations

import importlib
import importlib.util
from typing import Any

from harness.api import CannotJudge, Job, NoDevice
from harness.backend_kit.cuda_driver import capability
from harness.backends._tensorrt.lines import suits_rtx

NO_GPU = "that needs a GPU, and --device cuda"
LACKS_DTYPE = r"Cannot compile for target\(s\) [^\n]*because the model contains HW-specific datatypes"
"""The builder's refusal of a dtype that the GPU does not have, such as bfloat16 on a T4."""


def import_tensorrt() -> Any:
    """TensorRT-RTX, unless only plain TensorRT is installed, or only that can use the job's GPU."""
    has_rtx, has_plain = map(importlib.util.find_spec, ("tensorrt_rtx", "tensorrt"))
    return importlib.import_module("tensorrt_rtx" if has_rtx and (not has_plain or suits_rtx()) else "tensorrt")


def _target(trt: Any) -> Any:
    return getattr(trt.ComputeCapability, "SM{}{}".format(*capability()), None)


def why_not_run(job: Job, trt: Any) -> str | None:
    if job.device != "cuda":
        return NO_GPU
    if hasattr(trt, "ComputeCapability") and _target(trt) is None:  # plain TensorRT builds for the GPU that it sees
        gpu = "compute capability {}.{}".format(*capability())
        return f"TensorRT-RTX {trt.__version__} makes no engine for this GPU ({gpu}); plain tensorrt may"
    return None


def require_builder(job: Job, trt: Any) -> None:
    if trt.__name__ == "tensorrt" and job.device != "cuda":
        raise NoDevice("plain TensorRT needs a GPU and --device cuda even to build; TensorRT-RTX does not")


def aim(job: Job, trt: Any, config: Any) -> Any:
    """Make the builder's configuration one for the GPU that will run the engine."""
    if hasattr(trt, "ComputeCapability") and why_not_run(job, trt) is None:
        config.num_compute_capabilities = 1
        config.set_compute_capability(_target(trt), 0)
    return config


def require_loader(job: Job, trt: Any, logger: Any) -> None:
    """Load an engine of one layer. If the machine cannot, no case is to blame; if it can, one that fails to load is.

    TensorRT keeps the first logger that it is given, so `logger` must be the job's own.
    """
    builder, runtime = trt.Builder(logger), trt.Runtime(logger)
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    layer = network.add_activation(network.add_input("x", trt.float32, (1,)), trt.ActivationType.RELU)
    network.mark_output(layer.get_output(0))
    built = builder.build_serialized_network(network, aim(job, trt, builder.create_builder_config()))
    engine = None if built is None else runtime.deserialize_cuda_engine(built)
    if engine is None or engine.create_execution_context() is None:
        said = "\n".join(dict.fromkeys(job.error_log))
        raise CannotJudge(f"this machine loads no engine of TensorRT {trt.__version__}; check its driver\n{said}")
