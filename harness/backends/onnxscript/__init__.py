"""onnxscript's optimizer."""

from harness.backend_kit.families import onnx_transform

RULES = "onnxscript.rewriter.rules.common"
"""Where the rules and sets of rules are that `rules` names."""

BACKEND = onnx_transform(
    packages=["onnxscript", "onnx", "onnx-ir"],
    imports=["onnxscript"],
    options={"for_ort": bool, "only": ("fold_constants", "remove_unused_nodes", "rewrite"), "rules": list},
    open_options=True,
    route_options=["for_ort"],
)
