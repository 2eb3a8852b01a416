"""torch.onnx.export in a user's script."""

from __future__ import annotations

import inspect
from typing import Any

from harness.api import Intercepted, Recorder

_OF_THE_EXAMPLE = ("args", "kwargs", "dynamic_shapes", "f", "training")
_ONLY_TALK = ("verbose", "report", "verify", "profile", "dump_exported_program", "artifacts_dir")


def watch(recorder: Recorder) -> None:
    @recorder.wrap("torch.onnx:export")
    def export(call: Intercepted) -> Any:
        given, source = call.given, recorder.torch(call.first)
        options = call.options(*_OF_THE_EXAMPLE, *_ONLY_TALK)
        usual = inspect.signature(call.function).parameters.get("dynamo")
        if is_new := options.pop("dynamo", usual and usual.default):
            is_scripted = False
        else:
            options["dynamo"], is_scripted = False, bool(source.steps) and not source.calls
        handed = source.taken_by(
            "torch-onnx", {**options, "script": True} if is_scripted else options, "graph", is_scripted
        )
        if not is_new and handed.model.is_module:
            handed.model.training = lambda: False  # as that exporter does by default
            if getattr(given.get("training"), "name", "EVAL") != "EVAL":
                handed.lose("the option `training`")
        if not handed.calls:
            args, kwargs = given.get("args", ()), given.get("kwargs")
            args = tuple(args) if isinstance(args, tuple) or (is_new and isinstance(args, list)) else (args,)
            if args and isinstance(args[-1], dict) and not is_new:
                args, kwargs = args[:-1], {**args[-1], **(kwargs or {})}
            handed.example(args, kwargs, given.get("dynamic_shapes"))
        _name_inputs(handed)
        program = handed.attempt(call)
        handed.gave(program.model_proto if hasattr(program, "model_proto") else given["f"])
        if program is not None:
            recorder.made(program, handed)
        return program

    def is_known(call: Intercepted) -> Any:
        return recorder.origin(call.first)

    @recorder.wrap("torch.onnx:ONNXProgram.optimize", when=is_known)
    def optimize(call: Intercepted) -> None:
        source = recorder.origin(call.first)
        handed = source.instead("torch-onnx", {**source.options, "optimize": True})
        handed.digest = ""
        handed.attempt(call)
        handed.gave(call.first.model_proto)
        recorder.made(call.first, handed)

    sessions: dict[int, Any] = {}

    @recorder.wrap("torch.onnx:ONNXProgram.__call__", when=is_known)
    def run(call: Intercepted) -> Any:
        source = recorder.origin(call.first)
        if id(source) not in sessions:
            sessions[id(source)] = source.then("onnxruntime")
        return sessions[id(source)].called(call, 1)


def _name_inputs(handed: Any) -> None:
    """The exporter passes over a name that fits nothing. A case has one for each input, and no other."""
    options, paths = handed.options, handed.tensor_paths
    if "input_names" in options:
        options["input_names"] = [*options["input_names"], *paths[len(options["input_names"]) :]][: len(paths)]
        handed.paths = dict(zip(options["input_names"], paths))
    if "dynamic_axes" in options:
        named = [*options.get("input_names", paths), *options.get("output_names", ())]
        options["dynamic_axes"] = {name: axes for name, axes in options["dynamic_axes"].items() if name in named}
