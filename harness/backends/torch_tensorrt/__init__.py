"""Torch-TensorRT."""

from harness.api import Backend

BACKEND = Backend(
    takes=["torch"],
    packages=["torch-tensorrt", "tensorrt-rtx", "tensorrt"],
    also_called={"torch-trt": "torch-tensorrt"},
    either=["tensorrt-rtx", "tensorrt"],
    imports=["torch", "torch_tensorrt", "tensorrt|tensorrt_rtx"],
    options={"partition": bool},
    open_options=True,
    route_options=["partition"],
    shows_ops=True,
    timeout=300,
    gpu="builds",
    companions=["setuptools"],  # old torch imports it without declaring it
    aliases={"torch-tensorrt-rtx": "torch-tensorrt"},
    self_reporting=["torch", "tensorrt", "tensorrt-rtx"],
    to_install=["torch", "torch-tensorrt-rtx", "tensorrt-rtx"],
    wheels_for=["linux-x86_64"],
    extra="tensorrt",
)
