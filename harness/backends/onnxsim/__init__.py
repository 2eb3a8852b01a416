"""onnx-simplifier."""

from harness.backend_kit.families import onnx_transform

BACKEND = onnx_transform(
    packages=["onnxsim", "onnx"],
    also_called={"onnx-simplifier": "onnxsim"},
    imports=["onnxsim", "onnxruntime"],
    open_options=True,
    environ={"ORT_DISABLE_TELEMETRY": "1"},
    companions=["onnxruntime"],
    to_install=["onnxsim", "onnxruntime"],
)
