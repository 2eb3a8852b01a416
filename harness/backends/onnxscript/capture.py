"""onnxscript's optimizer in a user's script."""

from __future__ import annotations

import importlib.util
from typing import Any

from harness.api import Intercepted, Recorder
from harness.backends.onnxscript import RULES


def watch(recorder: Recorder) -> None:
    @recorder.wrap("onnxscript.optimizer:optimize", "onnxscript.optimizer:optimize_ir")
    def optimize(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnxscript", call.options())
        result = handed.attempt(call)
        handed.gave(call.first if result is None else result)
        return result

    @recorder.wrap("onnxscript.optimizer:fold_constants", "onnxscript.optimizer:remove_unused_nodes")
    def one_pass(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnxscript", {"only": call.function.__name__, **call.options()})
        result = handed.attempt(call)
        handed.gave(call.first)
        return result

    @recorder.wrap("onnxscript.rewriter:rewrite")
    def rewrite(call: Intercepted) -> Any:
        rules, options = call.given.get("pattern_rewrite_rules"), dict[str, Any](only="rewrite")
        if rules is not None:
            shipped = vars(importlib.import_module(RULES)) if importlib.util.find_spec(RULES.rpartition(".")[0]) else {}
            names = {id(value): name for name, value in shipped.items()}
            options["rules"] = [names.get(id(each)) for each in ([rules] if id(rules) in names else rules)]
            if not (options["rules"] and all(options["rules"])):
                recorder.lose("the work of the script's own rewrite rules, which are not watched")
                return call.proceed()
        handed = recorder.onnx(call.first).then("onnxscript", options)
        result = handed.attempt(call)
        handed.gave(result)
        return result

    @recorder.wrap("onnxscript.rewriter.ort_fusions:optimize_for_ort")
    def fuse(call: Intercepted) -> Any:
        handed = recorder.onnx(call.first).then("onnxscript", {"for_ort": True, **call.options("debug")})
        result = handed.attempt(call)
        handed.gave(call.first)
        return result
