"""https://github.com/onnx/onnx/issues/2873"""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper, version_converter

stats = ["scale", "shift", "mean", "var"]
graph = helper.make_graph(
    [
        helper.make_node("BatchNormalization", ["x", *stats], ["hidden"]),
        helper.make_node("BatchNormalization", ["hidden", *stats], ["y"]),
    ],
    "shared_statistics",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 3, 4, 4])],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [1, 3, 4, 4])],
    [numpy_helper.from_array(np.full(3, 0.5, np.float32), name) for name in stats],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 11)])
onnx.checker.check_model(model)

upgraded = version_converter.convert_version(model, 12)
print("converted to opset", upgraded.opset_import[0].version)
