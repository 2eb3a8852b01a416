"""https://github.com/onnx/onnx/issues/5463"""

import onnx
from onnx import TensorProto, helper


def tensor(name, shape):
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


# [2, 3] and [4, 5] cannot be broadcast, so inference of this branch has to fail
broken = helper.make_graph([helper.make_node("Add", ["a", "b"], ["total"])], "broken", [], [tensor("total", [2, 3])])
sound = helper.make_graph([helper.make_node("Neg", ["a"], ["negated"])], "sound", [], [tensor("negated", [2, 3])])
graph = helper.make_graph(
    [helper.make_node("If", ["flag"], ["y"], then_branch=broken, else_branch=sound)],
    "outer",
    [helper.make_tensor_value_info("flag", TensorProto.BOOL, []), tensor("a", [2, 3]), tensor("b", [4, 5])],
    [tensor("y", [2, 3])],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)])

onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
print("strict inference passed; an InferenceError was expected")
