"""https://github.com/microsoft/onnxruntime/issues/1814"""

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("Hardmax", ["scores"], ["winner"], axis=-2)],  # axis 0, counted from the end
    "hardmax",
    [helper.make_tensor_value_info("scores", TensorProto.FLOAT, [3, 5])],
    [helper.make_tensor_value_info("winner", TensorProto.FLOAT, [3, 5])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 10)])
model.ir_version = 5

scores = np.array([[0, 1, 2, -2, 2], [0, 1, 2, -1, 3], [0, 0, 3, 0, 0]], np.float32)
session = ort.InferenceSession(model.SerializeToString())
print(session.run(None, {"scores": scores})[0])
