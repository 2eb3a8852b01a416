"""torch.compile in a user's script."""

from __future__ import annotations

import functools
import inspect
import sys
from typing import Any

from harness.api import Intercepted, Recorder
from harness.backends._inductor.capturing import watch_inductor, with_eager_random


def watch(recorder: Recorder) -> None:
    watch_inductor(recorder)
    known: dict[Any, Any] = {}

    def followed(model: Any, compiled: Any, options: dict[str, Any]) -> Any:
        """Dynamo keeps its graphs with the model's code, so compiling a model again goes on with the same case."""
        key = id(getattr(model, "__self__", model)), repr(options)
        if key not in known:
            known[key] = _handed(recorder, model, options)
        handed = known[key]
        if hasattr(compiled, "_orig_mod"):
            compiled.forward = handed.follow(compiled.forward)
            recorder.stands_for(compiled, model)
            return compiled
        return handed.follow(compiled)

    def decorating(decorator: Any, options: dict[str, Any]) -> Any:
        def decorate(call: Intercepted) -> Any:
            return followed(call.args[0], call.proceed(), options)

        return recorder.intercept(decorator, decorate)

    @recorder.wrap("torch:compile")
    def compile_(call: Intercepted) -> Any:
        options = {name: value for name, value in call.kwargs.items() if name != "model" and value is not None}
        if options.pop("disable", False):
            return call.proceed()
        model = call.given.get("model")
        if call.args and inspect.isfunction(model) and recorder.origin(model):  # torch looks for its own wrapper
            call.args = (model.__wrapped__, *call.args[1:])  # type: ignore[attr-defined]
        return decorating(call.proceed(), options) if model is None else followed(model, call.proceed(), options)

    @recorder.wrap("torch.nn:Module.compile")
    def compile_in_place(call: Intercepted) -> None:
        module = call.args[0]
        call.proceed()
        module._compiled_call_impl = followed(module._call_impl, module._compiled_call_impl, dict(call.kwargs))

    @recorder.wrap("torch._dynamo:optimize")
    def optimize(call: Intercepted) -> Any:
        options = {"backend": call.first or "inductor", "fullgraph": call.kwargs.get("nopython", False)}
        dynamic = {"dynamic": call.kwargs["dynamic"]} if call.kwargs.get("dynamic") is not None else {}
        context = call.proceed()
        return decorating(lambda model: context(model), {**options, **dynamic})

    @recorder.wrap("torch._dynamo:reset", "torch.compiler:reset", when=bool)
    def reset(call: Intercepted) -> None:
        known.clear()
        call.proceed()


def _handed(recorder: Recorder, model: Any, options: dict[str, Any]) -> Any:
    backend = options.get("backend", "inductor")
    own = {name: value for name, value in options.items() if (name, value) != ("backend", "inductor")}
    handed = recorder.torch(model).taken_by(
        "inductor", own if isinstance(backend, str) else {**own, "backend": "eager"}, "live"
    )
    if not isinstance(backend, str):
        handed.lose("the script's own backend, for which `eager` stands")
    handed.before_call = functools.partial(_before_call, _graphs())
    return handed


def _graphs() -> int:
    return int(sys.modules["torch._dynamo"].utils.counters["stats"]["unique_graphs"])


def _traces() -> int:
    return sum(getattr(sys.modules["torch._dynamo"].convert_frame, "FRAME_COMPILE_COUNTER", {}).values())


def _after_call(graphs: int, traces: int, handed: Any) -> None:
    """Dynamo can get Python wrong where there is no tensor to compute."""
    if _traces() > traces and _graphs() == graphs:
        handed.options["may_stay_eager"] = True
        handed.lose("a compiled graph, since torch.compile made none for a call")


def _before_call(graphs_at_first: int, handed: Any, call: Any) -> None:
    """Where the script forbids a recompile, `max_graphs` says so."""
    handed.with_threads()
    handed.after_call = functools.partial(_after_call, _graphs(), _traces())
    if "backend" not in handed.options:
        with_eager_random(handed, call)
    dynamo = sys.modules["torch._dynamo"]
    stance = getattr(getattr(dynamo.eval_frame, "_stance", None), "stance", "default")
    if stance == "fail_on_recompile" and "max_graphs" not in handed.options:
        first = handed.calls[0]
        is_marked = handed.options.get("dynamic") or any("mark_" in line for line in first.arguments.lines)
        # By design the first size or number that changes costs one graph more, in which it is symbolic.
        is_due = not is_marked and len(handed.calls) == 2 and _outline(first) != _outline(call)
        handed.options["max_graphs"] = _graphs() - graphs_at_first + is_due
    elif stance not in ("default", "fail_on_recompile"):
        handed.lose(f"the stance {stance}")


def _outline(call: Any) -> list[Any]:
    return [getattr(value, "shape", value) for value in call.arguments.inputs.values()]
