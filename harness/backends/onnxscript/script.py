"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.backends.onnxscript import RULES


def lines(script: Script) -> Lines:
    options = dict(script.options)
    if options.pop("for_ort", False):
        build = [
            "fused = ir.serde.deserialize_model(model)",
            f"ort_fusions.optimize_for_ort(fused{script.keywords(options)})",
            "model = ir.serde.serialize_model(fused)",
        ]
        return Lines(["from onnxscript import ir", "from onnxscript.rewriter import ort_fusions"], build)
    if (only := options.pop("only", None)) == "rewrite":
        if not (names := options.get("rules")):
            return Lines(["import onnxscript.rewriter"], ["model = onnxscript.rewriter.rewrite(model)"])
        build = [
            f"found = [getattr({RULES}, name) for name in {names!r}]",
            'rules = [rule for each in found for rule in getattr(each, "rules", [each])]',
            "model = onnxscript.rewriter.rewrite(model, rules)",
        ]
        return Lines([f"import {RULES}"], build)
    if only:
        return Lines(["import onnxscript.optimizer"], [f"onnxscript.optimizer.{only}(model{script.keywords(options)})"])
    build = [f"model = onnxscript.optimizer.optimize(model{script.keywords(options)}) or model"]
    return Lines(["import onnxscript.optimizer"], build)
