"""https://github.com/openvinotoolkit/openvino/issues/35929"""

import sys

import numpy as np
import onnx
import onnxruntime
import openvino as ov
from onnx import TensorProto, helper

values = np.array([1.0, 2.0, 0.25, np.nan, 3.0, 4.0], dtype=np.float32)

graph = helper.make_graph(
    [helper.make_node("ReduceLogSumExp", ["source"], ["result"], keepdims=0)],
    "single_node",
    [helper.make_tensor_value_info("source", TensorProto.FLOAT, [len(values)])],
    [helper.make_tensor_value_info("result", TensorProto.FLOAT, [])],
)
model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 18)])
onnx.checker.check_model(model)
blob = model.SerializeToString()

from_ort = onnxruntime.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, {"source": values})[0]
core = ov.Core()
from_ov = core.compile_model(core.read_model(blob, b""), "CPU")({"source": values})[0]

print("input:       ", values)
print("ONNX Runtime:", from_ort)
print("OpenVINO:    ", from_ov)
if np.isnan(from_ort) and not np.isnan(from_ov):
    print("reproduced: the NaN did not reach the output")
    sys.exit(0)
print("not reproduced")
sys.exit(1)
