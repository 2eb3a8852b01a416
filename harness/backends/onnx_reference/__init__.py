"""ONNX's reference evaluator and its checker. With `mended`, some operators are ours, and it is an oracle."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    packages=["onnx"],
    imports=["onnx"],
    options={"mended": bool},
    timeout=300,
    self_reporting=["onnx"],
    stateless=True,
    extra="onnx-tools",
)
