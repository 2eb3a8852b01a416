"""https://github.com/openvinotoolkit/openvino/issues/37956"""

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("MatMul", ["left", "right"], ["out"])],
    "single_op",
    [
        helper.make_tensor_value_info("left", TensorProto.INT32, [1, 1]),
        helper.make_tensor_value_info("right", TensorProto.INT32, [1, 1]),
    ],
    [helper.make_tensor_value_info("out", TensorProto.INT32, [1, 1])],
)
model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 18)])
onnx.checker.check_model(model)
blob = model.SerializeToString()
inputs = {"left": np.array([[2**24 + 1]], np.int32), "right": np.array([[1]], np.int32)}

expected = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, inputs)[0]
core = ov.Core()
actual = core.compile_model(core.read_model(blob, b""), "CPU")(inputs)[0]

print("onnxruntime:", expected.tolist())
print("openvino:   ", actual.tolist())
