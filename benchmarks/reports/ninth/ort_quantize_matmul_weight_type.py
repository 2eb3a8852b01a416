"""https://github.com/microsoft/onnxruntime/issues/21346"""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import CalibrationDataReader, QuantFormat, QuantType, quantize_static

rng = np.random.default_rng(0)


class Samples(CalibrationDataReader):
    def __init__(self):
        self.batches = iter([{"x": rng.random((1, 8), np.float32)} for _ in range(4)])

    def get_next(self):
        return next(self.batches, None)


graph = helper.make_graph(
    [helper.make_node("MatMul", ["x", "w"], ["y"], name="project")],
    "projection",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 8])],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [1, 4])],
    [numpy_helper.from_array(rng.standard_normal((8, 4), np.float32), "w")],
)
onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10), "float.onnx")
quantize_static(
    "float.onnx",
    "quantized.onnx",
    Samples(),
    quant_format=QuantFormat.QDQ,
    per_channel=False,
    weight_type=QuantType.QInt8,
    activation_type=QuantType.QInt16,
)

for tensor in onnx.load("quantized.onnx").graph.initializer:
    if tensor.name == "w_quantized":
        print("asked for INT8 weights, got", TensorProto.DataType.Name(tensor.data_type))
