"""onnxruntime's quantizer."""

from harness.api import Backend

# Only an operator with weights is quantized.
_CONTROL = """\
<ir_version: 7, opset_import: ["" : 13]>
g (float[2] x) => (float[2] y) <float[2,2] w = {2, 0, 0, 2}> { y = MatMul (x, w) }
"""
_TORCH_CONTROL = """\
import torch

class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.w = torch.nn.Parameter(2 * torch.eye(2))

    def forward(self, x):
        return x @ self.w
"""

BACKEND = Backend(
    takes=["onnx"],
    gives="onnx",
    packages=["onnxruntime", "onnx"],
    imports=["onnxruntime", "onnx"],
    options={"mode": ("dynamic", "static")},
    open_options=True,
    shows_ops=True,
    precision=lambda options: str(options.get("weight_type", "QInt8")).lower()[1:].replace("float8", "float8_"),
    control_models={"onnx": _CONTROL, "torch": _TORCH_CONTROL},
    control_options={"tolerance": {"rtol": 0.02}},
    route_options=["mode"],
    environ={"ORT_DISABLE_TELEMETRY": "1"},
    companions=["onnx", "sympy"],  # its tools import both, and only some releases declare them
    aliases={"onnxruntime-gpu": "onnxruntime"},
    self_reporting=["onnxruntime", "onnx"],
    stateless=True,
    extra="onnxruntime",
)

ENUMS = {
    "weight_type": "QuantType",
    "activation_type": "QuantType",
    "quant_format": "QuantFormat",
    "calibrate_method": "CalibrationMethod",
}
"""Keywords whose value a case gives by name, such as QInt8."""
