"""torch.export in a user's script."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    def is_known(call: Intercepted) -> Any:
        return recorder.origin(call.first)

    def further(call: Intercepted, **options: Any) -> Any:
        source = recorder.origin(call.first)
        return source.instead("torch-export", {**source.options, **options})

    def made(handed: Any, call: Intercepted) -> Any:
        program = handed.attempt(call)
        recorder.made(program, handed)
        return program

    @recorder.wrap("torch.export:export", "torch.export:export_for_training")
    def export(call: Intercepted) -> Any:
        options = {**call.options("args", "kwargs", "dynamic_shapes"), "reload": False}
        handed = recorder.torch(call.first).taken_by("torch-export", options, "module")
        handed.example(call.given["args"], call.given.get("kwargs"), call.given.get("dynamic_shapes"))
        handed.with_threads()
        handed.keeps_attributes = False
        handed.is_program = set(options) <= {"reload", "strict"}
        return made(handed, call)

    @recorder.wrap("torch.export:ExportedProgram.run_decompositions", when=is_known)
    def decompose(call: Intercepted) -> Any:
        table = call.given.get("decomp_table")
        handed = further(call, decompose="core" if table is None or len(table) else "functional")
        if table is not None and len(table):
            handed.lose("the script's own table of decompositions")
        return made(handed, call)

    shown = ("Graph.__str__", "Graph.print_tabular", "GraphModule.__str__", "GraphModule.print_readable")

    @recorder.wrap("torch.export:ExportedProgram.__str__", *(f"torch.fx:{name}" for name in shown), when=bool)
    def show(call: Intercepted) -> Any:
        recorder.lose("the script's look at the code or graph that is made")
        return call.proceed()

    @recorder.wrap("torch.export:save", when=is_known)
    def save(call: Intercepted) -> None:
        handed = further(call)
        handed.options.pop("reload", None)
        handed.is_program = recorder.origin(call.first).is_program
        handed.attempt(call)
        recorder.made(call.given["f"], handed)

    @recorder.wrap("torch.export:load", when=is_known)
    def load(call: Intercepted) -> Any:
        return made(recorder.origin(call.first), call)

    @recorder.wrap("torch.export:ExportedProgram.module", when=is_known)
    def module(call: Intercepted) -> Any:
        handed = recorder.origin(call.first)
        return handed.follow(handed.attempt(call))

    @recorder.wrap("torch.export:unflatten", when=is_known)
    def unflatten(call: Intercepted) -> Any:
        handed = further(call, unflatten=True)
        return handed.follow(handed.attempt(call))
