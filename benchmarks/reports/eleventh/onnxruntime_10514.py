"""https://github.com/microsoft/onnxruntime/issues/10514"""

import numpy as np
import onnxruntime
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("ReduceMax", ["values"], ["largest"])],
    "reduce_max",
    [helper.make_tensor_value_info("values", TensorProto.FLOAT, ["n"])],
    [helper.make_tensor_value_info("largest", TensorProto.FLOAT, [1])],
)
model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 15)])
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])

for nans in (2, 3, 4):
    values = np.array([np.nan] * nans + [7.0], dtype=np.float32)
    print(values, "->", session.run(None, {"values": values})[0])
