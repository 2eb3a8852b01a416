"""onnxscript's optimizer."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    gives="onnx",
    packages=["onnxscript", "onnx", "onnx-ir"],
    imports=["onnxscript"],
    open_options=True,
    shows_ops=True,
    self_reporting=["onnx"],
    stateless=True,
    extra="onnx-tools",
)
