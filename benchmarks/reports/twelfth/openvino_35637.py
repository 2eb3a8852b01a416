"""https://github.com/openvinotoolkit/openvino/issues/35637"""

import sys

import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper

pool = helper.make_node("MaxPool", ["image"], ["pooled"], kernel_shape=[3, 3], pads=[3, 3, 3, 3], strides=[1, 1])
graph = helper.make_graph(
    [pool],
    "pad_as_large_as_kernel",
    [helper.make_tensor_value_info("image", TensorProto.FLOAT, [1, 1, 8, 8])],
    [helper.make_tensor_value_info("pooled", TensorProto.FLOAT, [1, 1, 12, 12])],
)
blob = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8).SerializeToString()
feed = {"image": np.random.RandomState(88).randn(1, 1, 8, 8).astype(np.float32)}

ort_refused = ov_refused = False
try:
    ort.InferenceSession(blob, providers=["CPUExecutionProvider"]).run(None, feed)
    print("ORT accepted the model")
except Exception as err:
    ort_refused = True
    print("ORT refused the model:", str(err)[-80:].strip())

try:
    core = ov.Core()
    print("OpenVINO accepted the model, shape", core.compile_model(core.read_model(blob), "CPU")(feed)[0].shape)
except Exception as err:
    ov_refused = True
    print("OpenVINO refused the model:", err)

reproduced = ort_refused and not ov_refused
print("reproduced" if reproduced else "not reproduced")
sys.exit(0 if reproduced else 1)
