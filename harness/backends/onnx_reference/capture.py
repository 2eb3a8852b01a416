"""ONNX's evaluator in a user's script. Where it is there to be compared with, it may be the one at fault."""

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
        handed = recorder.onnx(model).then("onnx-reference")
        for name in ("opsets", "functions", "new_ops"):
            if call.given.get(name):
                handed.lose(f"the option `{name}`")
        handed.attempt(call)
        recorder.made(call.args[0], handed)

    @recorder.wrap("onnx.reference:ReferenceEvaluator.run", when=lambda call: recorder.origin(call.args[0]))
    def run(call: Intercepted) -> Any:
        return recorder.origin(call.args[0]).run(call, call.given["feed_inputs"])
