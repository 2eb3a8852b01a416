# https://github.com/openvinotoolkit/openvino/issues/35829, red on openvino 2026.5.1
# Mod of large int64 values gives wrong remainders.
import sys

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("Mod", ["dividend", "divisor"], ["rest"], fmod=0)],
    "remainder",
    [helper.make_tensor_value_info(name, TensorProto.INT64, [None]) for name in ("dividend", "divisor")],
    [helper.make_tensor_value_info("rest", TensorProto.INT64, [None])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)])
model.ir_version = 9
onnx.checker.check_model(model)

dividend = np.array([5, 1122334455, 987654321, 1888888883, 1400000003], dtype=np.int64)
feed = {"dividend": dividend, "divisor": np.full_like(dividend, 11)}
blob = model.SerializeToString()

want = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feed)[0]
core = ov.Core()
compiled = core.compile_model(core.read_model(blob), "CPU")
got = compiled(feed)[compiled.output(0)]

print("onnxruntime:", want.tolist())
print("openvino   :", got.tolist())
sys.exit(0 if np.array_equal(want, got) else 1)
