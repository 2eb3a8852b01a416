"""onnxoptimizer."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    gives="onnx",
    packages=["onnxoptimizer", "onnx"],
    imports=["onnxoptimizer"],
    options={"passes": list},
    shows_ops=True,
    self_reporting=["onnx"],
    wheels_for=["linux-x86_64", "macos-aarch64", "macos-x86_64"],
    stateless=True,
    extra="onnx-tools",
)
