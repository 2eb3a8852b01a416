"""ONNX's inference of dtypes and shapes."""

from harness.api import Backend

# With a weight, for a chain that goes on to quantize it.
_CONTROL = """\
<ir_version: 7, opset_import: ["" : 13]>
g (float[2] x) => (float[2] y) <float[2,2] w = {2, 0, 0, 2}> { twice = MatMul (x, w)  y = Identity (twice) }
"""

BACKEND = Backend(
    takes=["onnx"],
    gives="onnx",
    packages=["onnx"],
    imports=["onnx"],
    options={"check_type": bool, "strict_mode": bool, "data_prop": bool, "has_shapes": list},
    control_models={"onnx": _CONTROL},
    self_reporting=["onnx"],
    stateless=True,
    extra="onnx-tools",
)
