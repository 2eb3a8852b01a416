"""ONNX's reference evaluator, an oracle, and ONNX's checker."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    packages=["onnx"],
    imports=["onnx"],
    timeout=300,
    self_reporting=["onnx"],
    stateless=True,
    extra="onnx-tools",
)
