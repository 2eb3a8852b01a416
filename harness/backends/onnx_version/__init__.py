"""ONNX's version converter."""

from harness.backend_kit.families import onnx_transform

BACKEND = onnx_transform(options={"opset": int}, required_options=["opset"], control_options={"opset": 14})
