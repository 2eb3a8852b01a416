"""onnx-simplifier."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    gives="onnx",
    packages=["onnxsim", "onnx"],
    also_called={"onnx-simplifier": "onnxsim"},
    imports=["onnxsim", "onnxruntime"],
    open_options=True,
    shows_ops=True,
    environ={"ORT_DISABLE_TELEMETRY": "1"},
    companions=["onnxruntime"],
    to_install=["onnxsim", "onnxruntime"],
    self_reporting=["onnx"],
    stateless=True,
    extra="onnx-tools",
)
