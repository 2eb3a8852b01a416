# https://github.com/microsoft/onnxruntime/issues/801, red on onnxruntime 1.32.0
# AveragePool refuses pads that are not smaller than the kernel, which the specification allows.
import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper

signal = np.arange(1, 6, dtype=np.float32).reshape(1, 1, 5)
by_hand = np.array([[[0.0, 1.5, 3.5, 2.5, 0.0]]], dtype=np.float32)

pool = helper.make_node(
    "AveragePool",
    inputs=["signal"],
    outputs=["pooled"],
    kernel_shape=[2],
    strides=[2],
    pads=[2, 3],
    count_include_pad=1,
)
signal_info = helper.make_tensor_value_info("signal", TensorProto.FLOAT, signal.shape)
pooled_info = helper.make_tensor_value_info("pooled", TensorProto.FLOAT, by_hand.shape)
model = helper.make_model(
    helper.make_graph([pool], "wide_pads", [signal_info], [pooled_info]),
    opset_imports=[helper.make_opsetid("", 9)],
    ir_version=4,
)
onnx.checker.check_model(model, full_check=True)

sess = onnxruntime.InferenceSession(model.SerializeToString())
(pooled,) = sess.run(None, {"signal": signal})
np.testing.assert_allclose(pooled, by_hand)
