"""https://github.com/openvinotoolkit/openvino/issues/36200"""

import sys

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("Exp", ["data"], ["out"])],
    "single_op",
    [helper.make_tensor_value_info("data", TensorProto.FLOAT, [2])],
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, [2])],
)
model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 14)])
onnx.checker.check_model(model)
blob = model.SerializeToString()
inputs = {"data": np.array([np.nan, 2.0], np.float32)}

expected = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, inputs)[0]
core = ov.Core()
actual = core.compile_model(core.read_model(blob, b""), "CPU")(inputs)[0]

print("onnxruntime:", expected.tolist())
print("openvino:   ", actual.tolist())

if not np.array_equal(np.isnan(actual), np.isnan(expected)):
    print("reproduced: Exp lost the NaN")
    sys.exit(0)
print("the two agree")
sys.exit(1)
