# https://github.com/microsoft/onnxruntime/issues/16105, red on onnxruntime 1.32.0
# On an x86 CPU without VNNI, QGemm of uint8 and int8 saturates a sum of two products at 16 bits.
import io

import numpy as np
import onnx
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper

SCALE = np.array([0.01], dtype=np.float32)
ACTIVATIONS = np.array([[220, 205, 240]], dtype=np.uint8)
WEIGHTS = np.array([[-110, -95, 120]], dtype=np.int8)


def build_model() -> io.BytesIO:
    constants = {
        "a": ACTIVATIONS,
        "a_scale": SCALE,
        "a_zero": np.array([0], dtype=np.uint8),
        "w": WEIGHTS,
        "w_scale": SCALE,
        "w_zero": np.array([0], dtype=np.int8),
        "bias": np.array([0], dtype=np.int32),
    }
    gemm = helper.make_node("QGemm", list(constants), ["out"], domain="com.microsoft", transB=1)
    out = helper.make_tensor_value_info("out", TensorProto.FLOAT, [1, 1])
    tensors = [numpy_helper.from_array(value, name=name) for name, value in constants.items()]
    graph = helper.make_graph([gemm], "qgemm", [], [out], tensors)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    buffer = io.BytesIO()
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=8), buffer)
    return buffer


session = ort.InferenceSession(build_model().getvalue())
print("onnxruntime:", session.run(None, {})[0])
print("numpy      :", (ACTIVATIONS * SCALE) @ (WEIGHTS * SCALE).T)
