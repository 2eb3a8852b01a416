"""TensorRT's ONNX parser and builder."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    packages=["tensorrt-rtx", "tensorrt"],
    also_called={"trt": "tensorrt", "trt-rtx": "tensorrt-rtx"},
    either=["tensorrt-rtx", "tensorrt"],
    imports=["tensorrt|tensorrt_rtx"],
    shows_ops=True,
    timeout=300,
    gpu="builds",
    companions=["polygraphy"],
    self_reporting=["tensorrt", "tensorrt-rtx"],
    wheels_for=["linux-x86_64"],
    extra="tensorrt",
)
