# https://github.com/onnx/onnx/issues/4529, red on onnx 1.13.1
# The version converter cannot take Softmax past opset 12 when its input's shape is not inferred.
import onnx
from onnx import TensorProto, helper, version_converter

nodes = [
    helper.make_node("Reshape", ["scores", "layout"], ["regrouped"]),
    helper.make_node("Softmax", ["regrouped"], ["weights"], axis=1),
    helper.make_node("Relu", ["weights"], ["out"]),
]
inputs = [
    helper.make_tensor_value_info("scores", TensorProto.FLOAT, [2, 3, 4]),
    helper.make_tensor_value_info("layout", TensorProto.INT64, ["rank"]),
]
outputs = [helper.make_tensor_value_info("out", TensorProto.FLOAT, ["a", "b", "c"])]

old = helper.make_model(
    helper.make_graph(nodes, "head", inputs, outputs),
    opset_imports=[helper.make_opsetid("", 12)],
    ir_version=7,
)
onnx.checker.check_model(old)

new = version_converter.convert_version(old, 15)
print("converted:", [node.op_type for node in new.graph.node])
