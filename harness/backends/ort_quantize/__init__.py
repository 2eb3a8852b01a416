"""onnxruntime's quantizer."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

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


def _precision(options: Mapping[str, Any]) -> str:
    if options.get("mode") == "nbits":
        config = options.get("algo_config")
        return f"int{(config if isinstance(config, dict) else options).get('bits', 4)}"
    return str(options.get("weight_type", "QInt8")).lower()[1:].replace("float8", "float8_")


BACKEND = onnxruntime_tool(
    options={"mode": ("dynamic", "static", "nbits")},
    precision=_precision,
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
NBITS = (("matmul_nbits_quantizer", "MatMulNBitsQuantizer"), ("matmul_4bits_quantizer", "MatMul4BitsQuantizer"))
"""The module and the class of the mode `nbits`, from 1.22 on and before."""
ALGORITHMS = {name: f"{name}WeightOnlyQuantConfig" for name in ("Default", "RTN", "KQuant", "HQQ", "GPTQ")}
"""The class for each `name` of an `algo_config`. NVAWQ is left out: it downloads a data set."""
