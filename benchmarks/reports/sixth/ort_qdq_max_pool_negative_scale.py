import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper

graph = helper.make_graph(
    [
        helper.make_node("DequantizeLinear", ["x", "scale", "zero"], ["real"]),
        helper.make_node("MaxPool", ["real"], ["pooled"], kernel_shape=[2, 2], strides=[2, 2]),
        helper.make_node("QuantizeLinear", ["pooled", "scale", "zero"], ["y"]),
    ],
    "negative_scale",
    [helper.make_tensor_value_info("x", TensorProto.INT8, [1, 1, 4, 4])],
    [helper.make_tensor_value_info("y", TensorProto.INT8, [1, 1, 2, 2])],
    [
        helper.make_tensor("scale", TensorProto.FLOAT, [], [-0.5]),
        helper.make_tensor("zero", TensorProto.INT8, [], [0]),
    ],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 19)], ir_version=9)
onnx.checker.check_model(model)

data = np.arange(16, dtype=np.int8).reshape(1, 1, 4, 4)

for level in (
    onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL,
    onnxruntime.GraphOptimizationLevel.ORT_ENABLE_ALL,
):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = level
    runner = onnxruntime.InferenceSession(model.SerializeToString(), options)
    print(level, runner.run(None, {"x": data})[0].ravel())
