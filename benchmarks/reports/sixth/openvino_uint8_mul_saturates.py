import sys

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

left = np.array([180, 90, 64, 12], dtype=np.uint8)
right = np.array([150, 4, 5, 25], dtype=np.uint8)

product = left.astype(np.int32) * right.astype(np.int32)
wrapped = (product % 256).astype(np.uint8)
clamped = np.clip(product, 0, 255).astype(np.uint8)

graph = helper.make_graph(
    [helper.make_node("Mul", ["left", "right"], ["product"])],
    "mul_u8",
    [
        helper.make_tensor_value_info("left", TensorProto.UINT8, [4]),
        helper.make_tensor_value_info("right", TensorProto.UINT8, [4]),
    ],
    [helper.make_tensor_value_info("product", TensorProto.UINT8, [4])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 14)])
model.ir_version = 8
onnx.checker.check_model(model)

blob = model.SerializeToString()
feed = {"left": left, "right": right}

by_ort = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feed)[0]

core = ov.Core()
compiled = core.compile_model(core.read_model(blob, b""), "CPU")
by_openvino = compiled(feed)[compiled.output(0)]

print("wrapped:    ", wrapped.tolist())
print("clamped:    ", clamped.tolist())
print("onnxruntime:", by_ort.tolist())
print("openvino:   ", by_openvino.tolist())

if np.array_equal(by_ort, wrapped) and np.array_equal(by_openvino, clamped):
    print("reproduced")
    sys.exit(0)

print("not reproduced")
sys.exit(1)
