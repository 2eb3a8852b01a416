"""https://github.com/microsoft/onnxruntime/issues/23878"""

import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

shape = [8, 20, 17, 13]
before, after = [3, 0, 4, 1], [11, 1, 8, 0]

# build the model
graph = helper.make_graph(
    [helper.make_node("Pad", ["data", "amounts"], ["padded"], mode="reflect")],
    "reflect",
    [helper.make_tensor_value_info("data", TensorProto.FLOAT, shape)],
    [helper.make_tensor_value_info("padded", TensorProto.FLOAT, [22, 21, 29, 14])],
    [numpy_helper.from_array(np.array(before + after, dtype=np.int64), "amounts")],
)
model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
onnx.checker.check_model(model)

# run it
data = np.random.default_rng(0).standard_normal(shape).astype(np.float32)
padded = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"data": data})[0]

# look along the first axis
print("input:      ", data[:, 0, 0, 0])
print("onnxruntime:", padded[:, 0, 4, 1])
print("numpy:      ", np.pad(data, list(zip(before, after)), mode="reflect")[:, 0, 4, 1])
