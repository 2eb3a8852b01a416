"""TVM's Relax frontends for ONNX and PyTorch, and its LLVM target."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx", "torch"],
    packages=["apache-tvm"],
    imports=["tvm", "onnx"],
    environ={"TVM_NUM_THREADS": "1"},
    stateless=True,
    companions=["onnx"],
    needs_for={"torch": ["torch"]},
    extra="tvm",
)
