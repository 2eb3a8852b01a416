"""https://github.com/onnx/onnx/issues/5572"""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper


def const(name, values):
    return helper.make_node("Constant", [], [name], value=numpy_helper.from_array(np.array(values, np.int64)))


# the nodes that torch's exporter writes for x.repeat(2, 1, 3)
nodes = [
    const("repeats", [2, 1, 3]),
    helper.make_node("Shape", ["repeats"], ["rank"]),
    helper.make_node("ConstantOfShape", ["rank"], ["ones"], value=numpy_helper.from_array(np.array([1], np.int64))),
    helper.make_node("Expand", ["x", "ones"], ["expanded"]),
    helper.make_node("Tile", ["expanded", "repeats"], ["tiled"]),
    helper.make_node("Relu", ["tiled"], ["y"]),
]
graph = helper.make_graph(
    nodes,
    "repeat",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 4, 5])],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [2, 4, 15])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)])
onnx.checker.check_model(model)

found = {}
for info in onnx.shape_inference.infer_shapes(model).graph.value_info:
    found[info.name] = [d.dim_param or d.dim_value for d in info.type.tensor_type.shape.dim]
    print(info.name, found[info.name])
assert found.get("tiled") == [2, 4, 15], "everything is static, but Tile's output has no static shape"
