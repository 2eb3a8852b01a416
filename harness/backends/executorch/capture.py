"""ExecuTorch in a user's script."""

from __future__ import annotations

import dataclasses
import inspect
from typing import Any

from harness.api import Intercepted, Recorder

_BINDINGS = "executorch.extension.pybindings.portable_lib"


def _in_exir(name: str) -> list[str]:
    return [f"executorch.{module}:{name}" for module in ("exir", "exir.program", "exir.program._program")]


def _declared(call: Intercepted) -> Intercepted:
    """To read its name and arguments. ExecuTorch's logging decorator hides both behind `wrapper(*args, **kwargs)`."""
    function = inspect.unwrap(call.function)
    function = inspect.getclosurevars(function).nonlocals.get("func", function)
    return Intercepted(function, call.args, call.kwargs, call.frame)


def _fields(value: Any) -> Any:
    """To compare settings that have no equality of their own."""
    if isinstance(value, (list, tuple)):
        return list(map(_fields, value))
    if isinstance(value, dict):
        return {key: _fields(item) for key, item in value.items()}
    is_own = (
        type(value).__module__.startswith("executorch") and hasattr(value, "__dict__") and not hasattr(value, "value")
    )
    return (type(value), _fields(vars(value))) if is_own and not hasattr(value, "__name__") else value


def _changed(config: Any) -> dict[str, Any]:
    """The settings that are not the defaults."""
    if config is None:
        return {}
    usual, names = type(config)(), [field.name for field in dataclasses.fields(config)]
    return {
        name: getattr(config, name) for name in names if _fields(getattr(config, name)) != _fields(getattr(usual, name))
    }


def _for_forward(value: Any) -> Any:
    """An argument may be given once for each method."""
    return value.get("forward") if isinstance(value, dict) else value


def _delegate(handed: Any, partitioners: Any) -> None:
    for each in partitioners:
        is_xnnpack = type(each).__name__ == "XnnpackPartitioner"
        if is_xnnpack:
            handed.options["delegate"] = "xnnpack"
        if not is_xnnpack or len(partitioners) > 1 or _fields(each) != _fields(type(each)()):
            handed.lose(f"the script's own {type(each).__name__}")


def watch(recorder: Recorder) -> None:
    def is_known(call: Intercepted) -> Any:
        return recorder.origin(call.args[0]) if call.args else None

    def further(call: Intercepted, **options: Any) -> Any:
        source = recorder.origin(call.args[0])
        return source.instead("executorch", {**source.options, **options})

    def made(handed: Any, call: Intercepted) -> Any:
        result = handed.attempt(call)
        recorder.made(result, handed)
        return result

    @recorder.wrap(*_in_exir("to_edge_transform_and_lower"), *_in_exir("to_edge"))
    def lower(call: Intercepted) -> Any:
        declared = _declared(call)
        program = _for_forward(call.first)
        source = recorder.origin(program)
        if not source:
            recorder.lose(f"the program that is lowered at line {call.frame.f_lineno}")
            return call.proceed()
        options: dict[str, Any] = {"to_edge": True} if declared.function.__name__ == "to_edge" else {}
        if source.options.get("strict"):
            options["strict"] = True
        if settings := _changed(declared.given.get("compile_config")):
            options["compile_config"] = settings
        handed = source.taken_by("executorch", options, "function")
        handed.call_spec, handed.written = program.call_spec, 0
        _delegate(handed, _for_forward(declared.given.get("partitioner")) or [])
        if isinstance(call.first, dict) and len(call.first) > 1:
            handed.lose("the methods beside `forward`")
        if declared.given.get("transform_passes"):
            handed.lose("the script's own passes")
        return made(handed, call)

    @recorder.wrap("executorch.exir:EdgeProgramManager.to_backend", when=is_known)
    def to_backend(call: Intercepted) -> Any:
        handed = further(call)
        if not handed.options.get("to_edge") or "delegate" in handed.options:
            handed.lose("a second round of delegation")
        _delegate(handed, [_for_forward(_declared(call).given["partitioner"])])
        return made(handed, call)

    @recorder.wrap("executorch.exir:EdgeProgramManager.transform", when=is_known)
    def transform(call: Intercepted) -> Any:
        handed = further(call)
        handed.lose("the script's own passes")
        return made(handed, call)

    @recorder.wrap("executorch.exir:EdgeProgramManager.to_executorch", when=is_known)
    def to_executorch(call: Intercepted) -> Any:
        settings = _changed(_declared(call).given.get("config"))
        inits = [type(each).__name__ == "InitializedMutableBufferPass" for each in settings.get("passes", ())]
        handed = further(call, **settings, **({"init_buffers": True} if any(inits) else {}))
        lowered = handed.attempt(call)
        handed.written = len(lowered.exported_program().graph_signature.user_inputs_to_mutate)
        recorder.made(lowered.buffer, handed)  # by its content, so a file of it is found too
        return lowered

    @recorder.wrap("executorch.runtime:Runtime.load_program")
    def load(call: Intercepted) -> Any:
        data = call.given["data"]
        handed = recorder.origin(bytes(data) if isinstance(data, bytearray) else data)
        if not handed:
            recorder.lose(f"the program that is loaded at line {call.frame.f_lineno}")
        return made(handed, call) if handed else call.proceed()

    @recorder.wrap(f"{_BINDINGS}:_load_for_executorch", f"{_BINDINGS}:_load_for_executorch_from_buffer")
    def load_module(call: Intercepted) -> Any:
        handed = is_known(call)
        if not handed:
            recorder.lose(f"the program that is loaded at line {call.frame.f_lineno}")
        return made(handed, call) if handed else call.proceed()

    @recorder.wrap("executorch.runtime:Program.load_method", when=is_known)
    def load_method(call: Intercepted) -> Any:
        return made(is_known(call), call) if call.given["name"] == "forward" else call.proceed()

    @recorder.wrap(
        "executorch.runtime:Method.execute",
        *(f"{_BINDINGS}:ExecuTorchModule.{name}" for name in ("forward", "__call__", "run_method")),
        when=is_known,
    )
    def execute(call: Intercepted) -> Any:
        """The runtime takes and gives flat lists, and the case has the model's own arguments and outputs."""
        from torch.utils._pytree import tree_unflatten

        handed, given = is_known(call), [*call.args[1:], *call.kwargs.values()]
        if isinstance(given[0], str) and given.pop(0) != "forward":
            return call.proceed()

        def forward(*_: Any, **__: Any) -> Any:
            return tree_unflatten(list(call.proceed())[handed.written :], handed.call_spec.out_spec)

        flat = list(given[0]) if isinstance(given[0], (list, tuple)) else given[:1]
        args, kwargs = tree_unflatten(flat, handed.call_spec.in_spec)
        handed.called(Intercepted(forward, args, kwargs, call.frame))
        return call.result
