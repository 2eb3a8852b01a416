"""https://github.com/onnx/onnx/issues/4078"""

import onnx
from onnx import TensorProto, helper, version_converter

graph = helper.make_graph(
    [helper.make_node("Relu", ["data"], ["out"])],
    "leftover",
    [helper.make_tensor_value_info("data", TensorProto.FLOAT, [1, 4])],
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, [1, 4])],
    value_info=[helper.make_tensor_value_info("removed_earlier", TensorProto.FLOAT, [1, 4])],
)
model = helper.make_model(graph, ir_version=7, opset_imports=[helper.make_opsetid("", 13)])
onnx.checker.check_model(model)

version_converter.convert_version(model, 15)
print("converted")
