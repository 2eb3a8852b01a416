"""OnnxSlim in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnxslim:slim")
    def slim(call: Intercepted) -> Any:
        options = {name: value for name, value in call.kwargs.items() if name not in ("model", "output_model")}
        handed = recorder.onnx(call.first).then("onnxslim", options)
        result = handed.attempt(call)
        handed.gave(result or call.kwargs.get("output_model") or call.args[1])
        return result
