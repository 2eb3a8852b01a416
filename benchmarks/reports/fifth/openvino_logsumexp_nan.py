import sys

import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("ReduceLogSumExp", ["x"], ["y"], keepdims=0)],
    "lse",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [6])],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [])],
)
raw = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9).SerializeToString()
feed = {"x": np.float32([0.5, 1.5, 2.5, np.nan, 3.5, 4.5])}

reference = ort.InferenceSession(raw, providers=["CPUExecutionProvider"]).run(None, feed)[0]
core = ov.Core()
result = core.compile_model(core.read_model(raw), "CPU")(feed)[0]
print("onnxruntime", reference, "openvino", result)
sys.exit(int(np.isnan(reference) != np.isnan(result)))
