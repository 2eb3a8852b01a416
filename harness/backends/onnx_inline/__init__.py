"""ONNX's inliner of local functions."""

from harness.backend_kit.families import onnx_transform

# With a weight, for a chain that goes on to quantize it.
_CONTROL = """\
<ir_version: 8, opset_import: ["" : 13, "local" : 1]>
g (float[2] x) => (float[2] y) <float[2,2] w = {2, 0, 0, 2}> { y = local.Times (x, w) }
<domain: "local", opset_import: ["" : 13]>
Times (a, b) => (c) { c = MatMul (a, b) }
"""

BACKEND = onnx_transform(options={"convert_version": bool}, control_models={"onnx": _CONTROL})
