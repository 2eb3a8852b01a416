import sys

import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("Softplus", ["data"], ["out"])],
    "softplus_tail",
    [helper.make_tensor_value_info("data", TensorProto.FLOAT, [3])],
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, [3])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)])
model.ir_version = 9
onnx.checker.check_model(model)

blob = model.SerializeToString()
feed = {"data": np.array([-140.0, -70.0, 2.0], dtype=np.float32)}

by_ort = ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feed)[0]

core = ov.Core()
compiled = core.compile_model(core.read_model(blob, b""), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
by_openvino = compiled(feed)[compiled.output(0)]

print("input:      ", feed["data"])
print("onnxruntime:", by_ort)
print("openvino:   ", by_openvino)

if by_ort[1] > 0 and by_openvino[1] == 0:
    print("reproduced")
    sys.exit(0)

print("not reproduced")
sys.exit(1)
