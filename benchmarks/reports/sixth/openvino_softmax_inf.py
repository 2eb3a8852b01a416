import sys

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("Softmax", ["data"], ["out"], axis=-1)],
    "softmax_infinite",
    [helper.make_tensor_value_info("data", TensorProto.FLOAT, [1, 4])],
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, [1, 4])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)])
model.ir_version = 9
onnx.checker.check_model(model)

blob = model.SerializeToString()
feed = {"data": np.array([[1.5, np.inf, -2.0, 4.0]], dtype=np.float32)}

by_ort = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feed)[0]

core = ov.Core()
compiled = core.compile_model(core.read_model(blob, b""), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
by_openvino = compiled(feed)[compiled.output(0)]

print("input:      ", feed["data"])
print("onnxruntime:", by_ort)
print("openvino:   ", by_openvino)

if not np.array_equal(np.isnan(by_ort), np.isnan(by_openvino)):
    print("reproduced")
    sys.exit(0)

print("not reproduced")
sys.exit(1)
