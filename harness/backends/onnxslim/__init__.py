"""OnnxSlim."""

from harness.backend_kit.families import onnx_transform

BACKEND = onnx_transform(
    packages=["onnxslim", "onnx"],
    imports=["onnxslim"],
    open_options=True,
    environ={"ORT_DISABLE_TELEMETRY": "1"},
    companions=["onnxruntime"],
)
