"""onnxoptimizer."""

from harness.backend_kit.families import onnx_transform

BACKEND = onnx_transform(
    packages=["onnxoptimizer", "onnx"],
    imports=["onnxoptimizer"],
    options={"passes": list},
    wheels_for=["linux-x86_64", "macos-aarch64", "macos-x86_64"],
)
