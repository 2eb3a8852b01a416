"""https://github.com/microsoft/onnxruntime/issues/18792"""

import tempfile
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import CalibrationDataReader, CalibrationMethod, quantize_static

np.random.seed(0)


class Sentences(CalibrationDataReader):
    def __init__(self, lengths):
        self.lengths = list(lengths)

    def get_next(self):
        if not self.lengths:
            return None
        return {"tokens": np.random.randn(1, self.lengths.pop(), 16).astype(np.float32)}


graph = helper.make_graph(
    [helper.make_node("MatMul", ["tokens", "proj"], ["hidden"]), helper.make_node("Add", ["hidden", "bias"], ["emb"])],
    "encoder",
    [helper.make_tensor_value_info("tokens", TensorProto.FLOAT, ["batch", "seq", 16])],
    [helper.make_tensor_value_info("emb", TensorProto.FLOAT, ["batch", "seq", 32])],
    [
        numpy_helper.from_array(np.random.randn(16, 32).astype(np.float32), "proj"),
        numpy_helper.from_array(np.random.randn(32).astype(np.float32), "bias"),
    ],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)

with tempfile.TemporaryDirectory() as tmp:
    source = str(Path(tmp) / "encoder.onnx")
    onnx.save(model, source)
    # MinMax copes with sequences of different lengths, the histogram method does not
    for method in (CalibrationMethod.MinMax, CalibrationMethod.Distribution):
        target = str(Path(tmp) / f"{method.name}.onnx")
        quantize_static(source, target, Sentences([5, 9, 12, 7]), calibrate_method=method)
        print(method.name, "done")
