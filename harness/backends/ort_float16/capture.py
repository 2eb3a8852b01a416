"""onnxruntime's converter to float16 in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnxruntime.transformers.float16:convert_float_to_float16")
    def convert(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("ort-float16", call.options())
        handed.has_other_types = call.given.get("keep_io_types") is not True  # a list keeps only some
        result = handed.attempt(call)
        handed.gave(result)
        return result
