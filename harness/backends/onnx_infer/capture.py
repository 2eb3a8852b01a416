"""ONNX's shape inference in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnx.shape_inference:infer_shapes", "onnx.shape_inference:infer_shapes_path")
    def infer(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnx-infer", {"strict_mode": False, **call.options("output_path")})
        result = handed.attempt(call)
        handed.gave(result or call.given.get("output_path") or call.first)
        return result
