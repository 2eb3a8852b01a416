# https://github.com/openvinotoolkit/openvino/issues/35838, red on openvino 2026.5.1
# Pow of int64 tensors gives nearby integers instead of the exact powers.
import sys

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("Pow", ["base", "exponent"], ["power"])],
    "integer_power",
    [helper.make_tensor_value_info(name, TensorProto.INT64, [4]) for name in ("base", "exponent")],
    [helper.make_tensor_value_info("power", TensorProto.INT64, [4])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)])
model.ir_version = 9
onnx.checker.check_model(model)

blob = model.SerializeToString()
feed = {"base": np.array([11, 13, 17, 21], dtype=np.int64), "exponent": np.array([8, 8, 7, 7], dtype=np.int64)}

want = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feed)[0]
core = ov.Core()
compiled = core.compile_model(core.read_model(blob), "CPU")
got = compiled(feed)[compiled.output(0)]

print("onnxruntime:", want.tolist())
print("openvino   :", got.tolist())
sys.exit(0 if np.array_equal(want, got) else 1)
