"""ONNX's shape inference in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnx.shape_inference:infer_shapes", "onnx.shape_inference:infer_shapes_path")
    def infer(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnx-infer", {"strict_mode": False, **call.options("output_path")})
        handed.needs_no_outputs = True
        result = handed.attempt(call)
        if result is not None and not all(map(_is_known, [*result.graph.value_info, *result.graph.output])):
            handed.lose("a check of the sizes that stay unknown, which `has_shapes` would make")
        handed.gave(result or call.given.get("output_path") or call.first)
        return result


def _is_known(value: Any) -> bool:
    tensor = value.type.tensor_type
    sizes = (dim.HasField("dim_value") or dim.dim_param[:5] not in ("", "unk__") for dim in tensor.shape.dim)
    return bool(tensor.HasField("shape")) and all(sizes)
