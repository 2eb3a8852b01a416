"""onnxruntime's quantizer."""

from harness.backend_kit.families import onnxruntime_tool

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

BACKEND = onnxruntime_tool(
    options={"mode": ("dynamic", "static")},
    precision=lambda options: str(options.get("weight_type", "QInt8")).lower()[1:].replace("float8", "float8_"),
    control_models={"onnx": _CONTROL, "torch": _TORCH_CONTROL},
    control_options={"tolerance": {"rtol": 0.02}},
    route_options=["mode"],
)

ENUMS = {
    "weight_type": "QuantType",
    "activation_type": "QuantType",
    "quant_format": "QuantFormat",
    "calibrate_method": "CalibrationMethod",
}
"""Keywords whose value a case gives by name, such as QInt8."""
