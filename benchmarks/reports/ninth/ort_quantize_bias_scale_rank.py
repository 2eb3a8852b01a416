"""https://github.com/microsoft/onnxruntime/issues/13915"""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import CalibrationDataReader, QuantFormat, QuantType, quantize_static

rng = np.random.default_rng(0)


class Images(CalibrationDataReader):
    def __init__(self):
        self.left = [{"x": rng.random((1, 3, 8, 8), np.float32)} for _ in range(3)]

    def get_next(self):
        return self.left.pop() if self.left else None


graph = helper.make_graph(
    [helper.make_node("Conv", ["x", "w", "b"], ["y"], name="conv")],
    "one_conv",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 3, 8, 8])],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [1, 4, 6, 6])],
    [
        numpy_helper.from_array(rng.standard_normal((4, 3, 3, 3), np.float32), "w"),
        numpy_helper.from_array(rng.standard_normal(4, np.float32), "b"),
    ],
)
onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8), "conv.onnx")
quantize_static(
    "conv.onnx",
    "conv_qdq.onnx",
    Images(),
    quant_format=QuantFormat.QDQ,
    per_channel=False,
    weight_type=QuantType.QUInt8,
    activation_type=QuantType.QUInt8,
)

# per-tensor parameters should all have shape []
for tensor in onnx.load("conv_qdq.onnx").graph.initializer:
    if tensor.name.endswith(("scale", "zero_point")):
        print(tensor.name, list(tensor.dims))
