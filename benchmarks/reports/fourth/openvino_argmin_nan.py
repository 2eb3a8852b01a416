import sys

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

values = np.array([4, 2, np.nan, 6, 1, 3], dtype=np.float32)

source = helper.make_tensor_value_info("values", TensorProto.FLOAT, [6])
index = helper.make_tensor_value_info("index", TensorProto.INT64, [])
argmin = helper.make_node("ArgMin", ["values"], ["index"], axis=0, keepdims=0)
model = helper.make_model(
    helper.make_graph([argmin], "lowest", [source], [index]), opset_imports=[helper.make_opsetid("", 18)], ir_version=9
)
onnx.checker.check_model(model)
blob = model.SerializeToString()

expected = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, {"values": values})[0]
core = ov.Core()
actual = core.compile_model(core.read_model(blob), "CPU")({"values": values})[0]

print("onnxruntime:", expected, "openvino:", actual)
sys.exit(0 if np.array_equal(expected, actual) else 1)
