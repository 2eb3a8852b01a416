"""ONNX's inliner of local functions."""

from harness.api import Backend

# With a weight, for a chain that goes on to quantize it.
_CONTROL = """\
<ir_version: 8, opset_import: ["" : 13, "local" : 1]>
g (float[2] x) => (float[2] y) <float[2,2] w = {2, 0, 0, 2}> { y = local.Times (x, w) }
<domain: "local", opset_import: ["" : 13]>
Times (a, b) => (c) { c = MatMul (a, b) }
"""

BACKEND = Backend(
    takes=["onnx"],
    gives="onnx",
    packages=["onnx"],
    imports=["onnx"],
    options={"convert_version": bool},
    shows_ops=True,
    control_models={"onnx": _CONTROL},
    self_reporting=["onnx"],
    stateless=True,
    extra="onnx-tools",
)
