"""onnxscript's optimizer in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnxscript.optimizer:optimize", "onnxscript.optimizer:optimize_ir")
    def optimize(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnxscript", call.options())
        result = handed.attempt(call)
        handed.gave(call.first if result is None else result)
        return result

    @recorder.wrap("onnxscript.rewriter.ort_fusions:optimize_for_ort")
    def fuse(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnxscript", {"for_ort": True, **call.options("debug")})
        result = handed.attempt(call)
        handed.gave(call.first)
        return result
