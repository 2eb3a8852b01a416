"""https://github.com/microsoft/onnxruntime/issues/25848"""

import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper

pool = helper.make_node(
    "LpPool", ["image"], ["pooled"], kernel_shape=[2, 2], strides=[2, 2], pads=[1] * 4, ceil_mode=1, p=2
)
graph = helper.make_graph(
    [pool],
    "lp_pool",
    [helper.make_tensor_value_info("image", TensorProto.FLOAT, [1, 1, 5, 5])],
    [helper.make_tensor_value_info("pooled", TensorProto.FLOAT, [1, 1, 4, 4])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)
onnx.checker.check_model(model, full_check=True)

session = onnxruntime.InferenceSession(model.SerializeToString())
(pooled,) = session.run(None, {"image": np.ones((1, 1, 5, 5), np.float32)})
print("declared (1, 1, 4, 4), returned", pooled.shape)
