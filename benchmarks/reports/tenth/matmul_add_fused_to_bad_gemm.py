"""https://github.com/microsoft/onnxruntime/issues/3764"""

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper

shapes = {"a": [3, 3], "b": [3, 1], "c": [1, 4]}
graph = helper.make_graph(
    [
        helper.make_node("MatMul", ["a", "b"], ["column"]),
        helper.make_node("Mul", ["factor", "c"], ["row"]),
        helper.make_node("Add", ["column", "row"], ["y"]),
    ],
    "no_gemm_here",
    [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in shapes.items()],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [3, 4])],
    [numpy_helper.from_array(np.array(2.0, np.float32), "factor")],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 11)])

rng = np.random.RandomState(0)
feed = {name: rng.rand(*shape).astype(np.float32) for name, shape in shapes.items()}
session = ort.InferenceSession(model.SerializeToString())
print(session.run(None, feed)[0])
