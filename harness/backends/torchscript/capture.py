"""torch.jit in a user's script."""

from __future__ import annotations

import builtins
import sys
from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    methods: dict[int, tuple[Any, Any, str]] = {}
    """By id: the method, so that its id stays its own, the model that has it, and its path there."""

    def is_known(call: Intercepted) -> Any:
        return recorder.origin(call.first)

    def started(call: Intercepted, options: dict[str, Any]) -> Any:
        handed = recorder.torch(call.first).taken_by("torchscript", options, "module")
        handed.minds_gradients = True
        handed.with_threads()
        return handed

    def followed(handed: Any, made: Any) -> Any:
        """Each submodule and method runs as TorchScript too, and a script may call it by itself."""
        parts = dict(made.named_modules()) if hasattr(made, "_c") else {}
        for path, part in parts.items():
            has_hooks = part._forward_hooks or part._forward_pre_hooks  # which run around `forward`, unseen here
            for name in (each for each in part._c._method_names() if hasattr(part, each)):
                if not (name == "forward" and has_hooks):
                    method = getattr(part, name)
                    own = path if name == "forward" else f"{path}.{name}".lstrip(".")
                    if id(method) not in methods or recorder.origin(made):  # a step may work in place
                        methods[id(method)] = method, handed, own

        def before_call(handed: Any, _: Any) -> None:
            if len({each.training for each in parts.values() if hasattr(each, "training")}) > 1:
                handed.lose("the train mode of each submodule")

        handed.before_call = before_call
        return handed.follow(made)

    @recorder.wrap("torch._C:ScriptMethod.__call__", when=bool, anywhere=True)
    def method(call: Intercepted) -> Any:
        if id(call.args[0]) not in methods:  # as of a copy, or of a submodule that was frozen or saved by itself
            recorder.lose(f"the call of TorchScript at line {call.frame.f_lineno}")
            return call.proceed()
        _, handed, path = methods[id(call.args[0])]
        return handed.part_called(call, path)

    def further(call: Intercepted, **options: Any) -> Any:
        source = recorder.origin(call.first)
        handed = source.instead("torchscript", {**source.options, **options})
        handed.gives = "function" if "freeze" in handed.options else "module"
        return handed

    def attempted(handed: Any, call: Intercepted) -> Any:
        try:
            return handed.attempt(call)
        except Exception:
            if not handed.calls:
                handed.guess_example()
            raise

    @recorder.wrap("torch.jit:script", "torch.jit._script:script")
    def script(call: Intercepted) -> Any:
        if isinstance(call.first, type):  # it looks for the names that a class uses in its caller's frame
            names = type("Names", (), {**vars(builtins), **call.frame.f_globals, **call.frame.f_locals})
            call.kwargs["_rcb"] = sys.modules["torch._jit_internal"].createResolutionCallbackFromEnv(names)
            return call.proceed()
        handed = started(call, {})
        made = attempted(handed, call)
        if handed.model.is_module:
            handed.model.training = lambda: made.training
        return followed(handed, made)

    @recorder.wrap("torch.jit:trace", "torch.jit._trace:trace")
    def trace(call: Intercepted) -> Any:
        options = {name: value for name, value in call.options().items() if name in ("strict", "check_trace")}
        handed, example = started(call, {"trace": True, **options}), call.given.get("example_inputs")
        args = () if example is None else example if isinstance(example, (tuple, list)) else (example,)
        handed.keeps_attributes = False
        handed.example(args, call.given.get("example_kwarg_inputs"))
        return followed(handed, handed.attempt(call))

    @recorder.wrap("torch.jit:freeze", "torch.jit:optimize_for_inference", when=is_known)
    def freeze(call: Intercepted) -> Any:
        handed = further(call, freeze="plain" if call.function.__name__ == "freeze" else "for_inference")
        for name in call.options():
            handed.lose(f"the option `{name}`")
        return followed(handed, attempted(handed, call))

    @recorder.wrap(
        "torch.jit:save",
        "torch.jit:ScriptFunction.save",
        "torch.jit:RecursiveScriptModule.save",
        "torch.jit:ScriptModule.save",
        when=is_known,
    )
    def save(call: Intercepted) -> Any:
        handed = further(call, reload=True)
        attempted(handed, call)
        recorder.made(call.args[1] if call.args[1:] else call.kwargs["f"], handed)

    @recorder.wrap("torch.jit:load", when=is_known)
    def load(call: Intercepted) -> Any:
        handed = recorder.origin(call.first)
        return followed(handed, attempted(handed, call))
