"""https://github.com/microsoft/onnxruntime/issues/16586"""

import numpy as np
import onnx
import onnxruntime as ort
from onnx import TensorProto, helper, shape_inference

shape = [1, 3, 32, 64]
graph = helper.make_graph(
    [helper.make_node("ReduceMean", ["data", "no_axes"], ["result"], noop_with_empty_axes=1)],
    "mean_over_nothing",
    [helper.make_tensor_value_info("data", TensorProto.FLOAT, shape)],
    [helper.make_tensor_value_info("result", TensorProto.FLOAT, shape)],
    initializer=[helper.make_tensor("no_axes", TensorProto.INT64, [0], [])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=8)
model = shape_inference.infer_shapes(model)
onnx.checker.check_model(model)

data = np.random.rand(*shape).astype(np.float32)
session = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
(result,) = session.run(None, {"data": data})
print("input shape:", data.shape)
print("output shape:", result.shape)  # should be the input's shape
