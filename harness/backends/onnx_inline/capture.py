"""ONNX's inliner in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnx.inliner:inline_local_functions")
    def inline(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnx-inline", call.options())
        result = handed.attempt(call)
        handed.gave(result)
        return result
