"""https://github.com/microsoft/onnxruntime/pull/12542"""

import numpy as np
import onnx
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import CalibrationDataReader, QuantFormat, quantize_static

rng = np.random.default_rng(0)
graph = helper.make_graph(
    [
        helper.make_node("Relu", ["data"], ["positive"], name="relu"),
        helper.make_node("Conv", ["positive", "kernel"], ["out"], name="conv"),
    ],
    "relu_first",
    [helper.make_tensor_value_info("data", TensorProto.FLOAT, [1, 2, 4, 4])],
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, [1, 2, 4, 4])],
    [numpy_helper.from_array(rng.normal(size=(2, 2, 1, 1)).astype(np.float32), "kernel")],
)
model = helper.make_model(graph, ir_version=7, opset_imports=[helper.make_opsetid("", 13)])
onnx.save(model, "float.onnx")
feeds = [{"data": rng.normal(size=(1, 2, 4, 4)).astype(np.float32)} for _ in range(4)]


class Samples(CalibrationDataReader):
    def __init__(self):
        self.remaining = iter(feeds)

    def get_next(self):
        return next(self.remaining, None)


quantize_static("float.onnx", "qdq.onnx", Samples(), quant_format=QuantFormat.QDQ)

expected = ort.InferenceSession("float.onnx").run(None, feeds[0])[0]
actual = ort.InferenceSession("qdq.onnx").run(None, feeds[0])[0]
np.testing.assert_allclose(actual, expected, atol=0.05)
