"""https://github.com/microsoft/onnxruntime/issues/1533"""

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("Gather", ["table", "index"], ["picked"], axis=0)],
    "take_last",
    [
        helper.make_tensor_value_info("table", TensorProto.FLOAT, [2]),
        helper.make_tensor_value_info("index", TensorProto.INT64, [1]),
    ],
    [helper.make_tensor_value_info("picked", TensorProto.FLOAT, [1])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 9)])
model.ir_version = 4

session = ort.InferenceSession(model.SerializeToString())
print(session.run(None, {"table": np.array([10, 20], np.float32), "index": np.array([-1], np.int64)}))
