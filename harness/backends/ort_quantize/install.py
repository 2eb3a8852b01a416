"""What a pinned onnxruntime's quantizer of weights imports, and does not declare."""

from packaging.version import Version

from harness.api import Recipe


def recipe(usual: Recipe) -> Recipe:
    version = usual.version("onnxruntime")
    return usual if version and Version(version) < Version("1.24") else usual.with_defaults({"onnx-ir": "onnx-ir"})
