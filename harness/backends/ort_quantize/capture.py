"""onnxruntime's quantizers in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder

_FILES = ("model_output", "calibration_data_reader", "use_external_data_format")


def watch(recorder: Recorder) -> None:
    homes = ("onnxruntime.quantization", "onnxruntime.quantization.quantize")

    @recorder.wrap(*(f"{home}:quantize_static" for home in homes), anywhere=True)
    @recorder.wrap(*(f"{home}:quantize_dynamic" for home in homes), anywhere=True)
    def quantize(call: Intercepted) -> Any:
        mode = {"mode": "static"} if call.function.__name__ == "quantize_static" else {}
        handed = recorder.onnx(call.first).then("ort-quantize", {**mode, **call.options(*_FILES)})
        reader = call.given.get("calibration_data_reader")
        if reader is not None:  # its `__len__` may raise
            get_next = reader.get_next

            def noting() -> Any:
                """The case calibrates on its own calls."""
                if feed := get_next():
                    handed.feed(feed)
                    handed.save()
                return feed

            reader.get_next = noting
        try:
            result = handed.attempt(call)
        finally:
            if reader is not None:
                del reader.get_next
        handed.gave(call.given["model_output"])
        return result
