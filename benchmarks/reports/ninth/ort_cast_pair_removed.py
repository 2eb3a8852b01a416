"""https://github.com/microsoft/onnxruntime/issues/17565"""

import numpy as np
import onnx
import onnxruntime as ort
from onnx import TensorProto, helper

graph = helper.make_graph(
    [
        helper.make_node("Cast", ["wide"], ["narrow"], to=TensorProto.FLOAT),
        helper.make_node("Cast", ["narrow"], ["back"], to=TensorProto.DOUBLE),
    ],
    "round_trip",
    [helper.make_tensor_value_info("wide", TensorProto.DOUBLE, [2])],
    [helper.make_tensor_value_info("back", TensorProto.DOUBLE, [2])],
)
onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), "casts.onnx")

options = ort.SessionOptions()
options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
options.optimized_model_filepath = "casts_loaded.onnx"
session = ort.InferenceSession("casts.onnx", options, providers=["CPUExecutionProvider"])

print("nodes kept:", [node.op_type for node in onnx.load("casts_loaded.onnx").graph.node])
values = np.array([0.1, 16777217.0])
print("expected:", values.astype(np.float32).astype(np.float64).tolist())
print("got:     ", session.run(None, {"wide": values})[0].tolist())
