"""AOTInductor in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder
from harness.backends._inductor.capturing import watch_inductor, with_eager_random

_PLACES = ("aot_inductor.output_path", "aot_inductor.package")


def watch(recorder: Recorder) -> None:
    watch_inductor(recorder)

    @recorder.wrap(
        "torch._inductor:aoti_compile_and_package", "torch._inductor:aot_compile", "torch._export:aot_compile"
    )
    def compile_(call: Intercepted) -> Any:
        given, source = call.given, recorder.torch(call.first)
        configs = given.get("inductor_configs") or given.get("options") or {}
        configs = {name: value for name, value in configs.items() if name not in _PLACES}
        options = {"inductor_configs": configs} if configs else {}
        is_strict = source.steps and source.options.get("strict")
        handed = source.taken_by("aoti", {**options, "strict": True} if is_strict else options, "function")
        if not handed.calls:
            handed.example(given["args"], given.get("kwargs"), given.get("dynamic_shapes"))
        handed.with_threads()
        with_eager_random(handed, handed.calls[0])
        made = handed.attempt(call)
        recorder.made(made, handed)
        return made

    @recorder.wrap(
        "torch._inductor:aoti_load_package",
        "torch._inductor.package:load_package",
        "torch._export:aot_load",
        when=lambda call: recorder.origin(call.first),
    )
    def load(call: Intercepted) -> Any:
        handed = recorder.origin(call.first)
        return handed.follow(handed.attempt(call))
