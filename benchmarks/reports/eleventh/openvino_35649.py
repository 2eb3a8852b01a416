"""https://github.com/openvinotoolkit/openvino/issues/35649"""

import sys

import numpy as np
import onnx
import onnxruntime
import openvino as ov
from onnx import TensorProto, helper

values = np.array([2.0, np.nan, -3.0, np.inf, 0.0], dtype=np.float32)

source, result = (helper.make_tensor_value_info(name, TensorProto.FLOAT, [5]) for name in ("source", "result"))
graph = helper.make_graph([helper.make_node("Relu", ["source"], ["result"])], "relu", [source], [result])
model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 14)])
onnx.checker.check_model(model)
blob = model.SerializeToString()

from_ort = onnxruntime.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, {"source": values})[0]
core = ov.Core()
from_ov = core.compile_model(core.read_model(blob, b""), "CPU")({"source": values})[0]

print("ONNX Runtime:", from_ort)
print("OpenVINO:    ", from_ov)
if np.isnan(from_ort[1]) and not np.isnan(from_ov[1]):
    print("reproduced: the NaN is gone")
    sys.exit(0)
print("not reproduced")
sys.exit(1)
