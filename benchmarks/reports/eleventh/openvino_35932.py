"""https://github.com/openvinotoolkit/openvino/issues/35932"""

import sys

import numpy as np
import onnx
import onnxruntime
import openvino as ov
from onnx import TensorProto, helper

values = np.array([3.25, np.nan, 0.0, -np.nan], dtype=np.float32)

graph = helper.make_graph(
    [helper.make_node("Cast", ["source"], ["result"], to=TensorProto.BOOL)],
    "single_node",
    [helper.make_tensor_value_info("source", TensorProto.FLOAT, [len(values)])],
    [helper.make_tensor_value_info("result", TensorProto.BOOL, [len(values)])],
)
model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 20)])
onnx.checker.check_model(model)
blob = model.SerializeToString()

from_ort = onnxruntime.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, {"source": values})[0]
core = ov.Core()
from_ov = core.compile_model(core.read_model(blob, b""), "CPU")({"source": values})[0]

print("input:       ", values)
print("ONNX Runtime:", from_ort)
print("OpenVINO:    ", from_ov)
if not np.array_equal(from_ort, from_ov):
    print("reproduced: NaN became False")
    sys.exit(0)
print("not reproduced")
sys.exit(1)
