"""ONNX's version converter."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    gives="onnx",
    packages=["onnx"],
    imports=["onnx"],
    options={"opset": int},
    required_options=["opset"],
    shows_ops=True,
    control_options={"opset": 14},
    self_reporting=["onnx"],
    stateless=True,
    extra="onnx-tools",
)
