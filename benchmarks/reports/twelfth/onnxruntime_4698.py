"""https://github.com/microsoft/onnxruntime/issues/4698"""

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

deconv = helper.make_node(
    "ConvTranspose",
    ["image", "kernel"],
    ["out"],
    kernel_shape=[3, 3],
    strides=[2, 2],
    dilations=[1, 1],
    auto_pad="SAME_UPPER",
)
graph = helper.make_graph(
    [deconv],
    "deconv_same",
    [
        helper.make_tensor_value_info("image", TensorProto.FLOAT, [1, 1, 5, 5]),
        helper.make_tensor_value_info("kernel", TensorProto.FLOAT, [1, 1, 3, 3]),
    ],
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, None)],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 11)])
model.ir_version = 6

feed = {"image": np.ones((1, 1, 5, 5), np.float32), "kernel": np.ones((1, 1, 3, 3), np.float32)}
out = ort.InferenceSession(model.SerializeToString()).run(None, feed)[0]
print(out.shape)  # 11 x 11 is the size without any padding, so auto_pad had no effect
