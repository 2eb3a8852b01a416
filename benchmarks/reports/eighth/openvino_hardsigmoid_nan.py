"""https://github.com/openvinotoolkit/openvino/issues/35930"""

import sys

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("HardSigmoid", ["data"], ["out"], alpha=1 / 6, beta=0.5)],
    "single_op",
    [helper.make_tensor_value_info("data", TensorProto.FLOAT, [4])],
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, [4])],
)
model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 20)])
onnx.checker.check_model(model)
blob = model.SerializeToString()
inputs = {"data": np.array([np.nan, 4.0, np.nan, 1e20], np.float32)}

expected = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, inputs)[0]
core = ov.Core()
actual = core.compile_model(core.read_model(blob, b""), "CPU")(inputs)[0]

print("onnxruntime:", expected.tolist())
print("openvino:   ", actual.tolist())

if not np.array_equal(np.isnan(actual), np.isnan(expected)):
    print("reproduced: HardSigmoid lost the NaN")
    sys.exit(0)
print("the two agree")
sys.exit(1)
