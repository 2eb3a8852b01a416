# https://github.com/openvinotoolkit/openvino/issues/35889, red on openvino 2026.1.0
# OpenVINO raises on a ReduceProd with empty axes that should pass its input through.
import numpy as np
import onnx
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

product = helper.make_node("ReduceProd", ["table", "axes"], ["same"], keepdims=1, noop_with_empty_axes=1)
graph = helper.make_graph(
    nodes=[product],
    name="pass_through",
    inputs=[
        helper.make_tensor_value_info("table", TensorProto.FLOAT, [3, 5]),
        helper.make_tensor_value_info("axes", TensorProto.INT64, [0]),
    ],
    outputs=[helper.make_tensor_value_info("same", TensorProto.FLOAT, [None, None])],
)
model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 18)])
onnx.checker.check_model(model)

feed = {"table": np.arange(15, dtype="float32").reshape(3, 5), "axes": np.zeros(0, dtype="int64")}

session = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
print("onnxruntime shape:", session.run(None, feed)[0].shape)

try:
    core = ov.Core()
    compiled = core.compile_model(core.read_model(model.SerializeToString()), "CPU")
    print("openvino shape:", compiled(feed)[0].shape)
except Exception as problem:
    print("openvino raised", type(problem).__name__, str(problem)[:400])
