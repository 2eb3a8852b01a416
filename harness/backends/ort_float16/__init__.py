"""onnxruntime's converter of float32 models to float16."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    gives="onnx",
    packages=["onnxruntime", "onnx"],
    imports=["onnxruntime", "onnx"],
    options={"sort": bool},
    open_options=True,
    shows_ops=True,
    tolerances={"float32": (2e-3, 1e-3)},  # float16's
    precision=lambda _: "float16",
    route_options=["keep_io_types"],
    environ={"ORT_DISABLE_TELEMETRY": "1"},
    companions=["onnx", "sympy"],  # its tools import both, and only some releases declare them
    aliases={"onnxruntime-gpu": "onnxruntime"},
    self_reporting=["onnxruntime", "onnx"],
    stateless=True,
    extra="onnxruntime",
)
