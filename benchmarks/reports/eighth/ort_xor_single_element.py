"""https://github.com/microsoft/onnxruntime/issues/8880"""

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper

off = np.array([False])
graph = helper.make_graph(
    [helper.make_node("Xor", ["flags", "off"], ["out"])],
    "xor",
    [helper.make_tensor_value_info("flags", TensorProto.BOOL, ["n"])],
    [helper.make_tensor_value_info("out", TensorProto.BOOL, ["n"])],
    [numpy_helper.from_array(off, "off")],
)
model = helper.make_model(graph, ir_version=7, opset_imports=[helper.make_opsetid("", 13)])
session = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])

for values in ([True, False], [True]):
    flags = np.array(values)
    print(values, "xor False")
    print("  onnxruntime:", session.run(None, {"flags": flags})[0])
    print("  numpy:      ", np.logical_xor(flags, off))
