"""https://github.com/openvinotoolkit/openvino/issues/37772"""

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("Pad", ["grid", "pads"], ["padded"], mode="wrap")],
    "wrap_pad",
    [helper.make_tensor_value_info("grid", TensorProto.FLOAT, [2, 3])],
    [helper.make_tensor_value_info("padded", TensorProto.FLOAT, [4, 5])],
    [helper.make_tensor("pads", TensorProto.INT64, [4], [1, 1, 1, 1])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 19)], ir_version=9)
onnx.checker.check_model(model)
blob = model.SerializeToString()
feed = {"grid": np.arange(6, dtype=np.float32).reshape(2, 3)}

print("onnxruntime:", ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feed)[0].tolist())

try:
    core = ov.Core()
    print("openvino:", core.compile_model(core.read_model(blob), "CPU")(feed)[0].tolist())
except Exception as err:
    print("openvino failed:", type(err).__name__, err)
