"""onnxruntime's optimizer for transformer models."""

from harness.backend_kit.families import onnxruntime_tool

BACKEND = onnxruntime_tool(imports=["onnxruntime", "onnx", "sympy"], route_options=["opt_level"], extra="onnx-tools")

FUSIONS = "optimization_options"
"""The keyword that takes a `FusionOptions`. A case gives the attributes that differ from the model type's own."""
