"""ONNX's evaluator in a user's script. Mostly it is there to be compared with, and is then no case of its own."""

from __future__ import annotations

from typing import Any

from harness.api import Intercepted, Recorder


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnx.reference:ReferenceEvaluator.__init__")
    def load(call: Intercepted) -> None:
        model = call.given["proto"]
        if type(model).__name__ in ("NodeProto", "FunctionProto", "GraphProto"):
            call.proceed()
            return
        source = recorder.onnx(model)
        handed = source.then("onnx-reference")
        handed.is_aside = not source.steps
        for name in ("opsets", "functions", "new_ops"):
            if call.given.get(name):
                handed.lose(f"the option `{name}`")
        handed.attempt(call)
        recorder.made(call.args[0], handed)

    @recorder.wrap("onnx.reference:ReferenceEvaluator.run", when=lambda call: recorder.origin(call.args[0]))
    def run(call: Intercepted) -> Any:
        return recorder.origin(call.args[0]).run(call, call.given["feed_inputs"])
