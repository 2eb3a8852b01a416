import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

graph = helper.make_graph(
    [
        helper.make_node("Pad", ["x", "amounts", "fill"], ["wide"], mode="constant"),
        helper.make_node("AveragePool", ["wide"], ["y"], kernel_shape=[2, 2]),
    ],
    "pad_then_pool",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 1, 2, 2])],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [1, 1, 2, 2])],
    [
        helper.make_tensor("amounts", TensorProto.INT64, [8], [0, 0, 0, 0, 0, 0, 1, 1]),
        helper.make_tensor("fill", TensorProto.FLOAT, [], [0.0]),
    ],
)
x = np.array([[[[1, 2], [3, 4]]]], dtype=np.float32)

results = {}
for opset in (20, 21):
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)], ir_version=10)
    session = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
    results[opset] = session.run(None, {"x": x})[0]
    print("opset", opset, results[opset].ravel())

assert np.allclose(results[20], results[21])
