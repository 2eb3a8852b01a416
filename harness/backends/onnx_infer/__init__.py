"""ONNX's inference of dtypes and shapes."""

from harness.backend_kit.families import onnx_transform

# With a weight, for a chain that goes on to quantize it.
_CONTROL = """\
<ir_version: 7, opset_import: ["" : 13]>
g (float[2] x) => (float[2] y) <float[2,2] w = {2, 0, 0, 2}> { twice = MatMul (x, w)  y = Identity (twice) }
"""

BACKEND = onnx_transform(
    options={"check_type": bool, "strict_mode": bool, "data_prop": bool, "has_shapes": list},
    control_models={"onnx": _CONTROL},
    shows_ops=False,
)
