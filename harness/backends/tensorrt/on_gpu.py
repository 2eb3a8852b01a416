"""Running an engine, through Polygraphy. Not yet run on hardware."""

from __future__ import annotations

import os
import sys
from typing import Any

from harness.api import CannotJudge, Job, Runner
from harness.backend_kit.packing import from_bytes, to_bytes
from harness.backends._tensorrt import devices, networks


def execute(job: Job, trt: Any, engine: Any, logger: Any) -> Runner:
    devices.require_loader(job, trt, logger)
    _require_polygraphy(trt)
    from polygraphy.backend.trt import TrtRunner, engine_from_bytes
    from polygraphy.common import FormattedArray

    runtime = trt.Runtime(logger)  # the builder's logger, so that errors at run time reach the job's error log
    runner = TrtRunner(engine_from_bytes(bytes(engine), runtime=runtime))
    runner.activate()

    def call(inputs: dict[str, Any]) -> dict[str, Any]:
        """As bytes with a shape beside them, since numpy has no bfloat16, float8 or int4."""
        feed = {name: FormattedArray(to_bytes(value), value.shape) for name, value in inputs.items()}
        outputs = runner.infer(feed, check_inputs=False, return_raw_buffers=True)
        dtypes = {name: networks.dtype_of(runner.engine.get_tensor_dtype(name)) for name in outputs}
        return {name: from_bytes(raw.array, dtypes[name], tuple(raw.shape)) for name, raw in outputs.items()}

    return call


def _require_polygraphy(trt: Any) -> None:
    os.environ["POLYGRAPHY_USE_TENSORRT_RTX"] = str(int(trt.__name__ == "tensorrt_rtx"))  # read at import
    # Polygraphy searches this variable itself for the CUDA runtime, and does not know where CUDA 13's wheel puts it.
    wheels = [os.path.join(folder, "nvidia", "cu13", "lib") for folder in sys.path]
    os.environ["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, [*wheels, os.environ.get("LD_LIBRARY_PATH")]))
    try:
        from polygraphy import cuda

        cuda.wrapper()
    except ImportError as error:
        raise CannotJudge("running a TensorRT engine needs Polygraphy: pip install polygraphy") from error
    except OSError as error:
        raise CannotJudge(f"Polygraphy needs the CUDA runtime: pip install nvidia-cuda-runtime\n{error}") from error
