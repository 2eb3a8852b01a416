"""The same call, in an exported script."""

from harness.api import Lines, Script
from harness.errors import HarnessError


def lines(script: Script) -> Lines:
    if script.options.get("mended"):
        raise HarnessError("the mended reference has the harness's own operators, so no script can call it")
    build = ["evaluator = ReferenceEvaluator(model)"]
    return Lines(["from onnx.reference import ReferenceEvaluator"], build, ["outputs = evaluator.run(None, inputs)"])
