"""OnnxSlim."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    gives="onnx",
    packages=["onnxslim", "onnx"],
    imports=["onnxslim"],
    open_options=True,
    shows_ops=True,
    environ={"ORT_DISABLE_TELEMETRY": "1"},
    companions=["onnxruntime"],
    self_reporting=["onnx"],
    stateless=True,
    extra="onnx-tools",
)
