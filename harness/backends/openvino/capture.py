"""OpenVINO in a user's script."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from typing import Any

import numpy as np

from harness.api import Intercepted, Recorder

_PACKAGES = ("openvino", "openvino.runtime")
_CONVERSION = "OpenVINO's conversion of a model from another framework than ONNX or PyTorch"


def _everywhere(*names: str) -> list[str]:
    return [f"{package}:{name}" for name in names for package in _PACKAGES]


def watch(recorder: Recorder) -> None:
    for name in ("openvino_telemetry", "openvino.tools.mo"):  # the converters send telemetry if they can
        sys.modules[name] = None  # type: ignore[assignment]

    def handed_for(model: Any) -> Any:
        """None for a model that was built with OpenVINO's own operators, or comes from another framework."""
        if isinstance(model, (str, os.PathLike)) and not os.fspath(model).endswith((".onnx", ".xml")):
            recorder.lose(_CONVERSION)
        known = recorder.origin(model)
        if known and known.steps[-1][0] == "openvino":
            return known
        is_file = isinstance(model, (str, os.PathLike)) and os.fspath(model).endswith(".onnx")
        is_onnx = is_file or isinstance(model, bytes) or type(model).__name__ in ("BytesIO", "ModelProto")
        return recorder.onnx(model).then("openvino") if is_onnx else None

    def translated(model: Any) -> Any:
        from harness.backends.openvino.to_onnx import Untranslatable, as_onnx

        is_file = isinstance(model, (str, os.PathLike))
        try:
            handed = recorder.onnx(as_onnx(sys.modules["openvino"].Core().read_model(model) if is_file else model))
        except Untranslatable as what:
            return recorder.lose(f"a model of OpenVINO's own operators that has {what}")
        handed.is_translated = True
        return handed.then("openvino")

    def made(handed: Any, call: Intercepted) -> Any:
        if not handed:
            return call.proceed()
        model = handed.attempt(call)
        recorder.made(model, handed)
        return model

    @recorder.wrap("openvino:convert_model", "openvino.tools.ovc:convert_model")
    def convert(call: Intercepted) -> Any:
        handed, example = handed_for(call.first), call.given.get("example_input")
        if not handed and "torch" in sys.modules and (recorder.origin(call.first) or hasattr(call.first, "forward")):
            source = recorder.torch(call.first)
            handed = source.taken_by("openvino", {} if source.is_program else {"trace": True}, "graph")
            if not source.is_program:
                handed.model.training = lambda: False  # as the converter does
            if example is None and not handed.calls:
                handed.guess_example()
            elif isinstance(example, Mapping):
                handed.example((), {name: _as_tensor(value) for name, value in example.items()})
            elif example is not None:
                handed.example(map(_as_tensor, example if isinstance(example, (tuple, list)) else [example]))
        if not handed:
            recorder.lose(_CONVERSION)
        for name in call.options("example_input", "verbose", "share_weights") if handed else ():
            handed.lose(f"the option `{name}`")
        return made(handed, call)

    @recorder.wrap(*_everywhere("Core.read_model"))
    def read(call: Intercepted) -> Any:
        return made(handed_for(call.given["model"]), call)

    @recorder.wrap(*_everywhere("save_model", "serialize"), when=lambda call: recorder.origin(call.args[0]))
    def save(call: Intercepted) -> None:
        handed = recorder.origin(call.args[0])
        handed.attempt(call)
        handed.lose("the saving of the model, and its reading")
        recorder.made(call.args[1], handed)

    @recorder.wrap(*_everywhere("compile_model", "Core.compile_model"))
    def compile_(call: Intercepted) -> Any:
        given = call.given
        if not (source := handed_for(given["model"]) or translated(given["model"])):
            return call.proceed()
        config = {str(key): _as_word(value) for key, value in (given.get("config") or {}).items()}
        handed = source.instead("openvino", {**source.options, **({"config": config} if config else {})})
        if (device := given.get("device_name") or "AUTO") not in ("CPU", "AUTO"):
            handed.lose(f"the device {device}: it ran on the CPU")
        start = list(given).index("model")
        call.args, call.kwargs = (*call.args[:start], given["model"], "CPU", given.get("config") or {}), {}
        return made(handed, call)

    def is_known(call: Intercepted) -> Any:
        return recorder.origin(call.args[0])

    @recorder.wrap(*_everywhere("CompiledModel.create_infer_request"), when=is_known)
    def request(call: Intercepted) -> Any:
        return made(recorder.origin(call.args[0]), call)

    runs = _everywhere(
        "CompiledModel.__call__", "CompiledModel.infer_new_request", "InferRequest.infer", "InferRequest.start_async"
    )

    @recorder.wrap(*runs, when=is_known)
    def run(call: Intercepted) -> Any:
        handed, runner, inputs = recorder.origin(call.args[0]), call.args[0], call.given.get("inputs")
        ports = runner.model_inputs if hasattr(runner, "model_inputs") else runner.inputs
        if inputs is None:
            inputs = [each.data for each in getattr(runner, "input_tensors", ())]
        if not isinstance(inputs, Mapping):
            inputs = dict(
                enumerate(inputs if isinstance(inputs, (list, tuple)) and len(inputs) == len(ports) else [inputs])
            )
        feed: dict[Any, Any] = {}
        for key, value in inputs.items():
            if isinstance(key, str) and not any(_is_port(port, key) for port in ports):  # the compiler dropped it
                feed[key] = np.asarray(_as_array(value))
                continue
            index = key if isinstance(key, int) else next(n for n, port in enumerate(ports) if _is_port(port, key))
            named = (name for name in ports[index].get_names() if name in handed.input_names)
            name = index if handed.is_translated else next(named, index)
            array = value.data if type(value).__module__.startswith("openvino") else _as_array(value)
            feed[name] = np.array(array, ports[index].get_element_type().to_dtype())
        return handed.run(call, feed, lambda outputs: outputs.values() if outputs else ())


def _is_port(port: Any, key: Any) -> bool:
    return bool(port.get_names() & ({key} if isinstance(key, str) else key.get_names()))


def _as_array(value: Any) -> Any:
    return value.detach().numpy() if hasattr(value, "detach") else value


def _as_tensor(value: Any) -> Any:
    return sys.modules["torch"].from_numpy(value) if isinstance(value, np.ndarray) else value


def _as_word(value: Any) -> str:
    if isinstance(value, bool):
        return "YES" if value else "NO"
    return str(value.get_type_name() if hasattr(value, "get_type_name") else getattr(value, "name", value))
