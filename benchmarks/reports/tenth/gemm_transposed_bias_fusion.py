"""https://github.com/microsoft/onnxruntime/issues/12071"""

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

shapes = {"a": [2, 3], "b": [3, 4], "c": [4, 2]}
graph = helper.make_graph(
    [
        helper.make_node("Transpose", ["c"], ["c_t"], perm=[1, 0]),
        helper.make_node("Gemm", ["a", "b", "c_t"], ["y"]),
    ],
    "transposed_bias",
    [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in shapes.items()],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [2, 4])],
)
blob = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 14)]).SerializeToString()
feed = {name: np.ones(shape, np.float32) for name, shape in shapes.items()}

for level in (ort.GraphOptimizationLevel.ORT_DISABLE_ALL, ort.GraphOptimizationLevel.ORT_ENABLE_ALL):
    options = ort.SessionOptions()
    options.graph_optimization_level = level
    session = ort.InferenceSession(blob, options, providers=["CPUExecutionProvider"])
    print(level, session.run(None, feed)[0])
