"""onnx-simplifier in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnxsim:simplify", "onnxsim.onnx_simplifier:simplify")
    def simplify(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnxsim", call.options("input_data"))
        if call.given.get("input_data"):
            handed.feed(call.given["input_data"])
        result = handed.attempt(call)
        if not result[1]:  # its own check
            recorder.note_mismatch()
        handed.gave(result[0])
        return result
