# https://github.com/openvinotoolkit/openvino/issues/35648, red on openvino 2026.1.0
# OpenVINO's ReduceLogSumExp overflows to infinity on large float32 values.
import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

logits = np.float32([[100, 88, 50], [200, -10, 1]])

source = helper.make_tensor_value_info("logits", TensorProto.FLOAT, [2, 3])
result = helper.make_tensor_value_info("lse", TensorProto.FLOAT, [2])
reduce = helper.make_node("ReduceLogSumExp", ["logits"], ["lse"], axes=[1], keepdims=0)
serialized = helper.make_model(
    helper.make_graph([reduce], "lse", [source], [result]),
    opset_imports=[helper.make_opsetid("", 13)],
    ir_version=8,
).SerializeToString()

core = ov.Core()
network = core.compile_model(core.read_model(serialized), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
got = network({"logits": logits})[network.output(0)]

print("numpy      ", np.logaddexp.reduce(logits, axis=1))
print("onnxruntime", ort.InferenceSession(serialized).run(None, {"logits": logits})[0])
print("openvino   ", got)
assert np.isfinite(got).all(), "OpenVINO overflowed"
