"""https://github.com/tsingmicro-toolchain/OnnxSlim/pull/29"""

import numpy as np
import onnx
import onnxslim
from onnx import TensorProto, helper, numpy_helper

rng = np.random.default_rng(0)
nodes = [helper.make_node("Pad", ["x", "amounts"], ["padded"], mode="constant")]
constants = [numpy_helper.from_array(np.array([0, 0, 2, 2, 0, 0, 2, 2], np.int64), "amounts")]
outputs = []
for k in (3, 5):
    attributes = {"kernel_shape": [k, k], "strides": [1, 1], "pads": [0] * 4, "dilations": [1, 1], "group": 1}
    nodes.append(helper.make_node("Conv", ["padded", f"w{k}", f"b{k}"], [f"y{k}"], name=f"conv{k}", **attributes))
    constants.append(numpy_helper.from_array(rng.random((2, 3, k, k), dtype=np.float32), f"w{k}"))
    constants.append(numpy_helper.from_array(rng.random(2, dtype=np.float32), f"b{k}"))
    outputs.append(helper.make_tensor_value_info(f"y{k}", TensorProto.FLOAT, [1, 2, 13 - k, 13 - k]))

x = helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 3, 8, 8])
graph = helper.make_graph(nodes, "shared_pad", [x], outputs, constants)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
onnx.checker.check_model(model, full_check=True)

slimmed = onnxslim.slim(model)
onnx.checker.check_model(slimmed, full_check=True)
