"""The same call, in an exported script."""

from harness.api import Lines, Script


def lines(script: Script) -> Lines:
    options = dict(script.options)
    if options.pop("for_ort", False):
        build = [
            "fused = ir.serde.deserialize_model(model)",
            f"ort_fusions.optimize_for_ort(fused{script.keywords(options)})",
            "model = ir.serde.serialize_model(fused)",
        ]
        return Lines(["from onnxscript import ir", "from onnxscript.rewriter import ort_fusions"], build)
    build = [f"model = onnxscript.optimizer.optimize(model{script.keywords(options)}) or model"]
    return Lines(["import onnxscript.optimizer"], build)
