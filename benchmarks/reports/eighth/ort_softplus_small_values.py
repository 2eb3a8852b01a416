"""https://github.com/microsoft/onnxruntime/issues/10491"""

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("Softplus", ["data"], ["out"])],
    "softplus",
    [helper.make_tensor_value_info("data", TensorProto.FLOAT, [1])],
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, [1])],
)
model = helper.make_model(graph, ir_version=7, opset_imports=[helper.make_opsetid("", 13)])
session = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])

data = np.array([-12.3392], np.float32)
print("numpy float64:", np.log1p(np.exp(data.astype(np.float64))))
print("numpy float32:", np.log1p(np.exp(data)))
print("onnxruntime:  ", session.run(None, {"data": data})[0])
