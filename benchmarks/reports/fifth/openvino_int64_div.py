import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

a, b, y = (helper.make_tensor_value_info(n, TensorProto.INT64, [4]) for n in "aby")
graph = helper.make_graph([helper.make_node("Div", ["a", "b"], ["y"])], "divide", [a, b], [y])
blob = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9).SerializeToString()

feed = {
    "a": np.array([2**40, -(2**45), 1234567891, 7], dtype=np.int64),
    "b": np.array([3, 5, 7, 2], dtype=np.int64),
}
expected = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feed)[0]
core = ov.Core()
actual = core.compile_model(core.read_model(blob), "CPU")(feed)[0]
print("onnxruntime:", expected.tolist())
print("openvino:   ", actual.tolist())
np.testing.assert_array_equal(actual, expected)
