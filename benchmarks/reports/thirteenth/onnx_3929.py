"""https://github.com/onnx/onnx/issues/3929"""

import onnx
from onnx import TensorProto, helper

nodes = [
    helper.make_node("Shape", ["data"], ["dims"]),
    helper.make_node("ConstantOfShape", ["dims"], ["filled"]),
]
graph = helper.make_graph(nodes, "zeros_like", [helper.make_tensor_value_info("data", TensorProto.FLOAT, [3, 4])], [])
result = onnx.shape_inference.infer_shapes(helper.make_model(graph), data_prop=True)
onnx.checker.check_model(result)

shapes = {v.name: [d.dim_param or d.dim_value for d in v.type.tensor_type.shape.dim] for v in result.graph.value_info}
print(onnx.__version__, shapes)
assert shapes["filled"] == [3, 4], "the value of Shape did not reach ConstantOfShape"
