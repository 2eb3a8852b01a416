"""onnxruntime's optimizer for transformer models in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder
from harness.backends.ort_transformers import FUSIONS

_HOME = "onnxruntime.transformers.optimizer"


def watch(recorder: Recorder) -> None:
    def convert(call: Intercepted) -> Any:
        recorder.lose("the optimized model's conversion to float16")
        return call.proceed()

    @recorder.wrap(f"{_HOME}:optimize_model", f"{_HOME}:optimize_by_fusion", anywhere=True)
    def optimize(call: Intercepted) -> Any:
        options = call.options("verbose", FUSIONS)
        if call.function.__name__ == "optimize_by_fusion":
            options["opt_level"] = 0
        if given := call.given.get(FUSIONS):
            usual = vars(call.function.__globals__["FusionOptions"](options.get("model_type", "bert")))
            values = {name: getattr(given, name, value) for name, value in usual.items()}
            if changed := {name: value for name, value in values.items() if repr(value) != repr(usual[name])}:
                options[FUSIONS] = changed
        handed = recorder.onnx(call.first).then("ort-transformers", options)
        result = handed.attempt(call)
        handed.gave(result.model)
        result.save_model_to_file = recorder.saving(result.save_model_to_file, lambda: result.model)
        result.convert_float_to_float16 = recorder.intercept(result.convert_float_to_float16, convert)
        return result
