import sys

import numpy as np
import onnxruntime as ort
import openvino as ov
from onnx import TensorProto, helper


def agrees(op, feeds):
    inputs = [
        helper.make_tensor_value_info(k, helper.np_dtype_to_tensor_dtype(v.dtype), v.shape) for k, v in feeds.items()
    ]
    output = helper.make_tensor_value_info("y", TensorProto.INT64, [3])
    graph = helper.make_graph([helper.make_node(op, list(feeds), ["y"])], op, inputs, [output])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)
    data = model.SerializeToString()
    want = ort.InferenceSession(data, providers=["CPUExecutionProvider"]).run(None, feeds)[0]
    got = ov.Core().compile_model(ov.Core().read_model(data), "CPU")(list(feeds.values()))[0]
    print(op, "onnxruntime:", want.tolist(), "openvino:", got.tolist())
    return np.array_equal(want, got)


left = np.array([2**40 + 1, 2**50 + 3, 9], dtype=np.int64)
right = np.array([2**40 + 5, 2**50 + 6, 12], dtype=np.int64)
results = [
    agrees("Where", {"c": np.array([True, False, True]), "a": left, "b": right}),
    agrees("BitwiseAnd", {"a": left, "b": right}),
]
sys.exit(0 if all(results) else 1)
