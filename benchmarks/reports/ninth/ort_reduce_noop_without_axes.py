"""https://github.com/microsoft/onnxruntime/issues/25095"""

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper


def reduce_with(axes):
    constants = [] if axes is None else [numpy_helper.from_array(np.array(axes, np.int64), "axes")]
    node = helper.make_node("ReduceL1", ["data", *(c.name for c in constants)], ["out"], noop_with_empty_axes=1)
    graph = helper.make_graph(
        [node],
        "noop_reduce",
        [helper.make_tensor_value_info("data", TensorProto.FLOAT, [2, 3])],
        [helper.make_tensor_value_info("out", TensorProto.FLOAT, [2, 3])],
        constants,
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)
    session = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
    return session.run(None, {"data": np.arange(6, dtype=np.float32).reshape(2, 3)})[0]


print("empty list:", reduce_with([]))
print("no axes:", reduce_with(None))
