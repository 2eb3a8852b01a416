import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

node = helper.make_node(
    "AveragePool",
    ["x"],
    ["y"],
    kernel_shape=(3, 3),
    strides=(2, 2),
    pads=(1, 1, 2, 2),
    ceil_mode=1,
    count_include_pad=1,
)
graph = helper.make_graph(
    [node],
    "uneven",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT16, (1, 1, 5, 5))],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT16, (1, 1, 4, 4))],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 15)], ir_version=8)
session = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
print(session.run(None, {"x": np.ones((1, 1, 5, 5), dtype=np.float16)})[0])
