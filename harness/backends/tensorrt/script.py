"""The same call, in an exported script."""

from __future__ import annotations

from typing import Any

import numpy as np

from harness.api import Lines, Script
from harness.backend_kit.literals import literal
from harness.backends._tensorrt import networks, scripts


def lines(script: Script) -> Lines:
    build = [
        "logger = trt.Logger()",
        "builder = trt.Builder(logger)",
        "network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))",
        "parser = trt.OnnxParser(network, logger)",
        "assert parser.parse(model.SerializeToString()), [str(parser.get_error(i)) for i in range(parser.num_errors)]",
        "config = builder.create_builder_config()",
    ]
    if profile := _profile(script):
        build += [
            "profile = builder.create_optimization_profile()",
            *profile,
            "config.add_optimization_profile(profile)",
        ]
    module = "tensorrt_rtx" if "tensorrt-rtx" in script.versions else "tensorrt"
    if script.needs_engine:
        return _running(module, build)
    build.append('assert builder.build_serialized_network(network, config) is not None, "TensorRT built no engine"')
    return Lines([f"import {module} as trt"], build, check=scripts.check(script, "network"))


def _running(module: str, build: list[str]) -> Lines:
    """Not yet run on hardware."""
    imports = ["import ctypes.util", f"import {module} as trt", "import polygraphy.backend.trt as polygraphy"]
    loading = [
        'assert ctypes.util.find_library("cuda"), "running the engine needs a GPU"',
        "engine = polygraphy.engine_from_bytes(bytes(builder.build_serialized_network(network, config)))",
    ]
    call = [
        "with polygraphy.TrtRunner(engine) as runner:",
        "    outputs = [runner.infer(inputs)[value.name].copy() for value in model.graph.output]",
    ]
    return Lines(imports, build + loading, call, environ={"POLYGRAPHY_USE_TENSORRT_RTX": str(int("rtx" in module))})


def _profile(script: Script) -> list[str]:
    """Only the parser can tell which inputs hold a shape, and the builder ignores bounds for the others."""
    ranges = {name: networks.shape_range(script, name) for name in script.calls[0]}
    lines = [f"profile.set_shape{literal((name, *sizes))}" for name, sizes in ranges.items() if name in script.free]
    for name, value in script.calls[script.example].items():
        if _may_hold_a_shape(value):
            values = np.array([call[name].reshape(-1) for call in script.calls])
            bounds = values.min(axis=0).tolist(), value.reshape(-1).tolist(), values.max(axis=0).tolist()
            lines.append(f"profile.set_shape_input{literal((name, *bounds))}")
    return lines


def _may_hold_a_shape(value: Any) -> bool:
    return bool(value.dtype.kind == "i" and value.ndim <= 1 and value.size <= 8)
