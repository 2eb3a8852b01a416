"""https://github.com/microsoft/onnxruntime/issues/24815"""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import CalibrationDataReader, QuantType, StaticQuantConfig, quantize

rng = np.random.default_rng(0)
graph = helper.make_graph(
    [helper.make_node("Gemm", ["x", "weight", "bias"], ["logits"], name="classifier")],
    "head",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 32])],
    [helper.make_tensor_value_info("logits", TensorProto.FLOAT, [1, 10])],
    [
        numpy_helper.from_array(rng.standard_normal((32, 10)).astype(np.float32), "weight"),
        numpy_helper.from_array(rng.standard_normal((1, 10)).astype(np.float32), "bias"),
    ],
)
onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8), "head.onnx")


class Samples(CalibrationDataReader):
    def __init__(self):
        self.batches = iter([{"x": rng.random((1, 32), dtype=np.float32)} for _ in range(8)])

    def get_next(self):
        return next(self.batches, None)


config = StaticQuantConfig(Samples(), activation_type=QuantType.QInt8, weight_type=QuantType.QInt8, per_channel=True)
quantize("head.onnx", "head_int8.onnx", config)
