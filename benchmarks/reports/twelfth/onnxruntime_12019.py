"""https://github.com/microsoft/onnxruntime/issues/12019"""

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

sizes = helper.make_tensor("sizes", TensorProto.INT64, [4], [1, 2, 2, 1])
graph = helper.make_graph(
    [helper.make_node("Resize", ["image", "", "", "sizes"], ["resized"], mode="linear")],
    "grow",
    [helper.make_tensor_value_info("image", TensorProto.FLOAT, [1, 1, 1, 1])],
    [helper.make_tensor_value_info("resized", TensorProto.FLOAT, [1, 2, 2, 1])],
    [sizes],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=7)

session = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
(resized,) = session.run(None, {"image": np.ones((1, 1, 1, 1), np.float32)})
print(resized)  # all four elements should be 1
