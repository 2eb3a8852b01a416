"""onnx-simplifier in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnxsim:simplify", "onnxsim.onnx_simplifier:simplify")
    def simplify(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnxsim", call.options("input_data"))
        result = handed.attempt(call)
        handed.gave(result[0])
        return result
