# https://github.com/openvinotoolkit/openvino/issues/35898, red on openvino 2026.5.1
# OpenVINO's TopK ranks a NaN second, where onnxruntime ranks it first.
import sys

import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

info = helper.make_tensor_value_info
top = helper.make_node("TopK", ["data", "count"], ["best", "where"], axis=0, largest=1, sorted=1)
graph = helper.make_graph(
    [top],
    "ranking",
    [info("data", TensorProto.FLOAT, [6]), info("count", TensorProto.INT64, [1])],
    [info("best", TensorProto.FLOAT, [3]), info("where", TensorProto.INT64, [3])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)
blob = model.SerializeToString()

feed = {
    "data": np.array([1, np.nan, 3, 2, 5, 0], dtype=np.float32),
    "count": np.array([3], dtype=np.int64),
}

ort_best, ort_where = ort.InferenceSession(blob).run(None, feed)
core = ov.Core()
ov_best, ov_where = core.compile_model(core.read_model(blob), "CPU")(feed).to_tuple()

print("ORT     ", ort_best, ort_where)
print("OpenVINO", ov_best, ov_where)

if np.array_equal(ort_best, ov_best, equal_nan=True) and np.array_equal(ort_where, ov_where):
    print("not reproduced")
    sys.exit(1)
print("reproduced")
sys.exit(0)
