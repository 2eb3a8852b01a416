import ml_dtypes
import numpy as np
from onnx import TensorProto, helper
from onnx.reference import ReferenceEvaluator

graph = helper.make_graph(
    [helper.make_node("Sqrt", ["x"], ["y"])],
    "root",
    [helper.make_tensor_value_info("x", TensorProto.BFLOAT16, [2])],
    [helper.make_tensor_value_info("y", TensorProto.BFLOAT16, [2])],
)
x = np.array([4.0, 9.0], dtype=ml_dtypes.bfloat16)
print(ReferenceEvaluator(helper.make_model(graph)).run(None, {"x": x}))
