import sys

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper

constants = [
    numpy_helper.from_array(np.array([1, 1, 1, 6], dtype=np.int64), "target"),
    numpy_helper.from_array(np.float32(1.0), "step"),
    numpy_helper.from_array(np.int8(0), "zero"),
]

steps = [
    helper.make_node("QuantizeLinear", ["x", "step", "zero"], ["x_int"]),
    helper.make_node("DequantizeLinear", ["x_int", "step", "zero"], ["x_real"]),
    helper.make_node(
        "Resize",
        ["x_real", "", "", "target"],
        ["wide"],
        mode="linear",
        coordinate_transformation_mode="half_pixel",
    ),
    helper.make_node("QuantizeLinear", ["wide", "step", "zero"], ["y_int"]),
    helper.make_node("DequantizeLinear", ["y_int", "step", "zero"], ["y"]),
]

graph = helper.make_graph(
    steps,
    "qdq_resize",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 1, 1, 3])],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [1, 1, 1, 6])],
    initializer=constants,
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)])
model.ir_version = 9

data = np.array([[[[1.0, 8.0, 3.0]]]], dtype=np.float32)


def run_at(level):
    options = ort.SessionOptions()
    options.graph_optimization_level = level
    runner = ort.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])
    return runner.run(None, {"x": data})[0].ravel()


plain = run_at(ort.GraphOptimizationLevel.ORT_DISABLE_ALL)
optimized = run_at(ort.GraphOptimizationLevel.ORT_ENABLE_ALL)

print("optimizations off:", plain.tolist())
print("optimizations on: ", optimized.tolist())

reproduced = not np.array_equal(plain, optimized)
print("reproduced:", reproduced)
sys.exit(0 if reproduced else 1)
