"""ONNX's version converter in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnx.version_converter:convert_version")
    def convert(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnx-version", {"opset": call.given["target_version"]})
        result = handed.attempt(call)
        handed.gave(result)
        return result
