"""https://github.com/openvinotoolkit/openvino/issues/35894"""

import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("ArgMax", ["data"], ["index"], axis=2, keepdims=0)],
    "empty_reduction",
    [helper.make_tensor_value_info("data", TensorProto.FLOAT, [2, 4, 0])],
    [helper.make_tensor_value_info("index", TensorProto.INT64, [2, 4])],
)
blob = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9).SerializeToString()
inputs = {"data": np.empty((2, 4, 0), np.float32)}

refused = {"onnxruntime": False, "openvino": False}
try:
    print("onnxruntime:", ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, inputs)[0])
except Exception as error:
    refused["onnxruntime"] = True
    print("onnxruntime raised", type(error).__name__)

core = ov.Core()
try:
    print("openvino:", core.compile_model(core.read_model(blob), "CPU")(inputs)[0])
except Exception as error:
    refused["openvino"] = True
    print("openvino raised", type(error).__name__)

if refused["onnxruntime"] and not refused["openvino"]:
    print("BUG: OpenVINO gives indices into an axis that has no elements")
