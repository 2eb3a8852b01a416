# https://github.com/microsoft/onnxruntime/issues/32105, red on onnxruntime 1.32.0
# ReshapeFusion merges a Reshape into the Reshape that takes its result as the shape.
import numpy as np
import onnx
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper

graph = helper.make_graph(
    [
        helper.make_node("Reshape", ["dims", "flat"], ["shape"]),
        helper.make_node("Reshape", ["data", "shape"], ["result"]),
    ],
    "reshaped_shape",
    [
        helper.make_tensor_value_info("data", TensorProto.FLOAT, [2, 2]),
        helper.make_tensor_value_info("dims", TensorProto.INT64, [1, 1]),
    ],
    [helper.make_tensor_value_info("result", TensorProto.FLOAT, [4])],
    [numpy_helper.from_array(np.array([1], np.int64), "flat")],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10)
onnx.checker.check_model(model)
feed = {"data": np.array([[1, 2], [3, 4]], np.float32), "dims": np.array([[4]], np.int64)}

for level in ("ORT_DISABLE_ALL", "ORT_ENABLE_BASIC", "ORT_ENABLE_ALL"):
    options = ort.SessionOptions()
    options.graph_optimization_level = getattr(ort.GraphOptimizationLevel, level)
    try:
        session = ort.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])
        print(level, "->", session.run(None, feed)[0])
    except Exception as error:
        print(level, "-> FAILED:", error)
