import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import CalibrationDataReader, QuantFormat, QuantType, quantize_static

rng = np.random.default_rng(0)


class Images(CalibrationDataReader):
    def __init__(self):
        self.batches = iter([{"x": rng.random((1, 3, 8, 8), dtype=np.float32)} for _ in range(4)])

    def get_next(self):
        return next(self.batches, None)


graph = helper.make_graph(
    [helper.make_node("Conv", ["x", "w"], ["y"], name="conv")],
    "conv",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 3, 8, 8])],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [1, 4, 6, 6])],
    [numpy_helper.from_array(rng.standard_normal((4, 3, 3, 3), dtype=np.float32), "w")],
)
onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8), "float.onnx")

quantize_static(
    "float.onnx",
    "a16w8.onnx",
    Images(),
    quant_format=QuantFormat.QDQ,
    per_channel=True,
    activation_type=QuantType.QInt16,
    weight_type=QuantType.QInt8,
    extra_options={"UseQDQContribOps": True, "ActivationSymmetric": True, "WeightSymmetric": True},
)
weight = next(t for t in onnx.load("a16w8.onnx").graph.initializer if t.name == "w_quantized")
assert weight.data_type == TensorProto.INT8, f"weights are {TensorProto.DataType.Name(weight.data_type)}"
