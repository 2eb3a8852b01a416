"""https://github.com/microsoft/onnxruntime/issues/23600"""

import os
import tempfile

import numpy as np
import onnx
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import CalibrationDataReader, quantize_dynamic, quantize_static

SHAPE = [1, 2, 4, 4, 8]
rng = np.random.default_rng(0)


class Reader(CalibrationDataReader):
    def __init__(self):
        self.batches = iter([{"x": rng.standard_normal(SHAPE).astype(np.float32)} for _ in range(4)])

    def get_next(self):
        return next(self.batches, None)


def build(path):
    # a roll by 0 along axis 3, as in unshifted window attention: one of the two slices is empty
    ints = {"zero": [0], "last": [2**31], "axis": [3]}
    weights = [numpy_helper.from_array(np.array(v, np.int64), k) for k, v in ints.items()]
    weights.append(numpy_helper.from_array(rng.standard_normal((8, 8)).astype(np.float32), "w"))
    nodes = [
        helper.make_node("Slice", ["x", "zero", "last", "axis"], ["tail"], name="Slice_0"),
        helper.make_node("Slice", ["x", "zero", "zero", "axis"], ["head"], name="Slice_1"),
        helper.make_node("Concat", ["tail", "head"], ["rolled"], axis=3, name="Concat_0"),
        helper.make_node("MatMul", ["rolled", "w"], ["y"], name="MatMul_0"),
    ]
    graph = helper.make_graph(
        nodes,
        "attention",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, SHAPE)],
        [helper.make_tensor_value_info("y", TensorProto.FLOAT, SHAPE)],
        weights,
    )
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), path)


with tempfile.TemporaryDirectory() as folder:
    fp32 = os.path.join(folder, "fp32.onnx")
    build(fp32)
    session = ort.InferenceSession(fp32, providers=["CPUExecutionProvider"])
    print("float model ok:", session.run(None, Reader().get_next())[0].shape)
    quantize_dynamic(fp32, os.path.join(folder, "dynamic.onnx"))
    print("dynamic quantization ok")
    quantize_static(fp32, os.path.join(folder, "static.onnx"), Reader())
    print("static quantization ok")
