"""OpenVINO's ONNX and PyTorch frontends, and its CPU plugin."""

from harness.api import Backend

BACKEND = Backend(
    takes=["onnx", "torch"],
    packages=["openvino"],
    imports=["openvino"],
    options={"config": dict, "trace": bool},
    shows_ops=True,
    route_options=["trace"],
    witness=True,
    needs_for={"torch": ["torch"]},
    stateless=True,
    extra="openvino",
)
