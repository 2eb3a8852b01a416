import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("Erf", ["x"], ["y"], name="/Erf")],
    "erf",
    [helper.make_tensor_value_info("x", TensorProto.DOUBLE, [1, 61])],
    [helper.make_tensor_value_info("y", TensorProto.DOUBLE, [1, 61])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 14)], ir_version=8)
session = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
print(session.run(None, {"x": np.linspace(-2, 2, 61)[None]}))
