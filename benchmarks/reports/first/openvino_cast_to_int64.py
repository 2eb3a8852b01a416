# https://github.com/openvinotoolkit/openvino/issues/35896, red on openvino 2026.5.1
# Cast from float to int64 gives wrong values for numbers beyond the range of int32.
import warnings

import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

warnings.filterwarnings("ignore")

cast = helper.make_node("Cast", ["real"], ["whole"], to=TensorProto.INT64)
graph = helper.make_graph(
    [cast],
    "to_int64",
    [helper.make_tensor_value_info("real", TensorProto.FLOAT, [5])],
    [helper.make_tensor_value_info("whole", TensorProto.INT64, [5])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)])
model.ir_version = 9

real = np.array([4e18, -4e18, 2e14, 6.6, np.nan], dtype=np.float32)
want = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"]).run(None, {"real": real})[0]
got = np.array(ov.Core().compile_model(ov.Core().read_model(model.SerializeToString()), "CPU")({"real": real})[0])
print("onnxruntime:", want.tolist())
print("openvino   :", got.tolist())
