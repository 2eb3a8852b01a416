"""ONNX's reference evaluator and its checker. With `mended`, some operators are ours, and it is an oracle."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx"],
    packages=["onnx"],
    imports=["onnx"],
    companions=["ml-dtypes"],  # it is given bfloat16 in that form, also before it needs the package itself
    options={"mended": bool},
    timeout=300,
    self_reporting=["onnx"],
    stateless=True,
    extra="onnx-tools",
)
