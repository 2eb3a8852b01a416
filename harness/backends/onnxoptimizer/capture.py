"""onnxoptimizer in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnxoptimizer:optimize")
    def optimize(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnxoptimizer", call.options("fixed_point"))
        if call.given.get("fixed_point"):
            handed.lose("the option `fixed_point`")
        result = handed.attempt(call)
        handed.gave(result)
        return result
