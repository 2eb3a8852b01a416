"""What the built-in backends of one library have in common. Each takes `Backend`'s fields, which replace these."""

from functools import partial

from harness.backend_kit.description import Backend

torch_backend = partial(
    Backend,
    takes=["torch"],
    packages=["torch"],
    imports=["torch"],
    timeout=300,
    gpu="asked",
    companions=["setuptools"],  # old torch imports it without declaring it
    self_reporting=["torch"],
    extra="torch",
)
onnx_transform = partial(
    Backend,
    takes=["onnx"],
    gives="onnx",
    packages=["onnx"],
    imports=["onnx"],
    shows_ops=True,
    self_reporting=["onnx"],
    stateless=True,
    extra="onnx-tools",
)
onnxruntime_tool = partial(
    onnx_transform,
    packages=["onnxruntime", "onnx"],
    imports=["onnxruntime", "onnx"],
    open_options=True,
    environ={"ORT_DISABLE_TELEMETRY": "1"},
    companions=["onnx", "sympy"],  # its tools import both, and only some releases declare them
    aliases={"onnxruntime-gpu": "onnxruntime"},
    self_reporting=["onnxruntime", "onnx"],
    extra="onnxruntime",
)
