"""https://github.com/openvinotoolkit/openvino/issues/37957"""

import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper, numpy_helper

bounds = [numpy_helper.from_array(np.array(v, np.int64), name) for name, v in (("low", -100), ("high", 100))]
graph = helper.make_graph(
    [helper.make_node("Clip", ["values", "low", "high"], ["clipped"])],
    "clip_int64",
    [helper.make_tensor_value_info("values", TensorProto.INT64, [6])],
    [helper.make_tensor_value_info("clipped", TensorProto.INT64, [6])],
    initializer=bounds,
)
blob = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=9).SerializeToString()
feed = {"values": np.array([2**32 + 5, -(2**32) - 5, 2**31, 2**40, 7, -300], np.int64)}

core = ov.Core()
print("expected   :", np.clip(feed["values"], -100, 100))
print("onnxruntime:", ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feed)[0])
print("openvino   :", core.compile_model(core.read_model(blob), "CPU")(feed)[0])
