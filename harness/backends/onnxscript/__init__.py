"""onnxscript's optimizer."""

from harness.backend_kit.families import onnx_transform

BACKEND = onnx_transform(
    packages=["onnxscript", "onnx", "onnx-ir"],
    imports=["onnxscript"],
    options={"for_ort": bool},
    open_options=True,
    route_options=["for_ort"],
)
