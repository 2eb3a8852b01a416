"""onnxruntime's quantizers in a user's script."""

from __future__ import annotations

import contextlib
import inspect
from collections.abc import Iterator
from typing import Any

from harness.api import Intercepted, Recorder
from harness.backends.ort_quantize import ALGORITHMS, NBITS

_READER = "calibration_data_reader"
_FILES = ("model_output", _READER, "use_external_data_format")


def watch(recorder: Recorder) -> None:
    homes = ("onnxruntime.quantization", "onnxruntime.quantization.quantize")
    classes = [f"onnxruntime.quantization.{module}:{name}" for module, name in NBITS]

    @recorder.wrap(*(f"{home}:quantize_static" for home in homes), anywhere=True)
    @recorder.wrap(*(f"{home}:quantize_dynamic" for home in homes), anywhere=True)
    def quantize(call: Intercepted) -> Any:
        mode = {"mode": "static"} if call.function.__name__ == "quantize_static" else {}
        handed = recorder.onnx(call.first).then("ort-quantize", {**mode, **call.options(*_FILES)})
        with _calibrating(handed, call.given.get(_READER)):
            result = handed.attempt(call)
        handed.gave(call.given["model_output"])
        return result

    @recorder.wrap(*(f"{each}.__init__" for each in classes), anywhere=True)
    def configure(call: Intercepted) -> None:
        options = {"mode": "nbits", **call.options("model")}
        if "algo_config" in options:
            options["algo_config"] = _described(options["algo_config"])
        handed = recorder.onnx(call.given["model"]).then("ort-quantize", options)
        handed.attempt(call)
        recorder.made(call.first, handed)

    @recorder.wrap(
        *(f"{each}.process" for each in classes), when=lambda call: recorder.origin(call.first), anywhere=True
    )
    def process(call: Intercepted) -> None:
        quantizer, handed = call.first, recorder.origin(call.first)
        if getattr(getattr(quantizer, "algo_config", None), _READER, None) is not None:
            handed.lose("the calibration data")  # the quantizer reads a copy of the reader
        handed.attempt(call)
        made = quantizer.model
        handed.gave(made.model)
        made.save_model_to_file = recorder.saving(made.save_model_to_file, lambda: made.model)


def _described(config: Any) -> Any:
    """As a case gives it, or as it is if no case can."""
    name = next((name for name, kind in ALGORITHMS.items() if kind == type(config).__name__), None)
    if name is None:
        return config
    keywords = [each for each in inspect.signature(type(config)).parameters if each != _READER]
    usual = vars(type(config)(**({_READER: None} if name == "GPTQ" else {})))
    values = {each: getattr(config, each) for each in keywords if each in usual}
    return {"name": name, **{each: value for each, value in values.items() if value != usual[each]}}


@contextlib.contextmanager
def _calibrating(handed: Any, reader: Any) -> Iterator[None]:
    """The case calibrates on its own calls."""
    if reader is None:  # its `__len__` may raise
        yield
        return
    get_next = reader.get_next

    def noting() -> Any:
        if feed := get_next():
            handed.feed(feed)
            handed.save()
        return feed

    reader.get_next = noting
    try:
        yield
    finally:
        del reader.get_next
