"""onnxruntime's sessions in a user's script."""

from __future__ import annotations

import os
from typing import Any

import numpy as np

from harness.api import Intercepted, Recorder
from harness.backends.onnxruntime import LEVELS, PROVIDERS

_DTYPES = {"float": "float32", "double": "float64", "string": "object"}
_SETTERS = ("add_session_config_entry", "register_custom_ops_library", "add_initializer", "add_external_initializers")
_SETTERS += ("add_free_dimension_override_by_name", "add_free_dimension_override_by_denotation")  # type: ignore[assignment]


def watch(recorder: Recorder) -> None:
    set_on: list[Intercepted] = []

    @recorder.wrap(*(f"onnxruntime:SessionOptions.{name}" for name in _SETTERS), when=bool)
    def setting(call: Intercepted) -> Any:
        set_on.append(call)  # which cannot be read back
        return call.proceed()

    @recorder.wrap("onnxruntime:InferenceSession.__init__", anywhere=True)
    def load(call: Intercepted) -> None:
        given = call.given
        model, settings = given["path_or_bytes"], given.get("sess_options")
        if saver := recorder.origin(model):  # an earlier session wrote it
            handed = saver.instead(
                "onnxruntime", {**saver.options, "reload": "ort" if str(model).endswith(".ort") else "onnx"}
            )
        else:
            handed = recorder.onnx(model).then("onnxruntime", _options(settings, given.get("disabled_optimizers")))
        for each in (each for each in set_on if each.args[0] is settings):
            _apply(handed, each.function.__name__, each.args[1:])
        for provider in (each if isinstance(each, str) else each[0] for each in given.get("providers") or ()):
            if provider != PROVIDERS["cpu"]:
                handed.lose(f"{provider}: it ran on the CPU")
        call.kwargs.pop("provider_options", None)
        call.args, call.kwargs["providers"] = call.args[:3], [PROVIDERS["cpu"]]
        handed.attempt(call)
        recorder.made(call.args[0], handed)
        if os.path.isfile(saved := getattr(settings, "optimized_model_filepath", "")):
            recorder.made(saved, handed)

    def is_known(call: Intercepted) -> Any:
        return recorder.origin(call.args[0])

    @recorder.wrap(
        "onnxruntime:InferenceSession.run",
        "onnxruntime:InferenceSession.run_with_ort_values",
        when=is_known,
        anywhere=True,
    )
    def run(call: Intercepted) -> Any:
        types = {each.name: each.type for each in call.args[0].get_inputs()}
        feed = list(call.given.values())[2]
        inputs = {name: _as_input(value, types.get(name, "")) for name, value in feed.items()}
        return recorder.origin(call.args[0]).run(call, inputs, lambda outputs: outputs)

    @recorder.wrap("onnxruntime:InferenceSession.run_with_iobinding", when=is_known, anywhere=True)
    def run_bound(call: Intercepted) -> Any:
        handed = recorder.origin(call.args[0])
        handed.lose("the inputs and buffers of an I/O binding")
        return handed.attempt(call)


def _options(settings: Any, disabled: Any) -> dict[str, Any]:
    options: dict[str, Any] = {"disable": list(disabled)} if disabled else {}
    if settings is not None:
        level = next((ours for ours, name in LEVELS.items() if name == settings.graph_optimization_level.name), "all")
        own = {"level": level != "all" and level, "threads": settings.intra_op_num_threads}
        options.update({name: value for name, value in {**own, "profile": settings.enable_profiling}.items() if value})
    return options


def _apply(handed: Any, setter: str, args: Any) -> None:
    if setter == "add_session_config_entry":
        handed.options.setdefault("config", {})[args[0]] = args[1]
    elif setter == "register_custom_ops_library" and os.path.isabs(args[0]):
        handed.options["custom_ops"] = args[0]
    else:
        handed.lose(f"the session's {setter}")


def _as_input(value: Any, declared: str) -> Any:
    if type(value).__name__ == "OrtValue":
        return value.numpy()
    if declared.startswith("tensor(") and not isinstance(value, np.ndarray):
        return np.array(value, _DTYPES.get(declared[7:-1], declared[7:-1]))
    return value
