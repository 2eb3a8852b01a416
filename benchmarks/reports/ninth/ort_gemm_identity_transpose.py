"""https://github.com/microsoft/onnxruntime/pull/32428"""

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

graph = helper.make_graph(
    [
        helper.make_node("Transpose", ["a"], ["same"], perm=[0, 1]),
        helper.make_node("Gemm", ["same", "b", "c"], ["out"]),
    ],
    "identity_then_gemm",
    [helper.make_tensor_value_info(name, TensorProto.FLOAT, [3, 3]) for name in "abc"],
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, [3, 3])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)

rng = np.random.default_rng(0)
feeds = {name: rng.standard_normal((3, 3)).astype(np.float32) for name in "abc"}
session = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
np.testing.assert_allclose(session.run(None, feeds)[0], feeds["a"] @ feeds["b"] + feeds["c"], atol=1e-5)
