"""https://github.com/onnx/onnx/issues/2619"""

import onnx
from onnx import TensorProto, helper, shape_inference

INT_MAX = 2147483647
limits = {"starts": [0, 0, 0], "ends": [INT_MAX, 1, INT_MAX], "axes": [0, 1, 2]}

inputs = [helper.make_tensor_value_info("hidden", TensorProto.FLOAT, ["batch", "seq_len", 768])]
inputs += [helper.make_tensor_value_info(name, TensorProto.INT64, [3]) for name in limits]
graph = helper.make_graph(
    [
        helper.make_node("Slice", ["hidden", "starts", "ends", "axes"], ["first_token"]),
        helper.make_node("Identity", ["first_token"], ["out"]),
    ],
    "first_token",
    inputs,
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, [None, None, None])],
    [helper.make_tensor(name, TensorProto.INT64, [3], values) for name, values in limits.items()],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 11)])
onnx.checker.check_model(model)

(info,) = [v for v in shape_inference.infer_shapes(model).graph.value_info if v.name == "first_token"]
print("inferred:", [d.dim_param or d.dim_value for d in info.type.tensor_type.shape.dim])
print("expected:", ["batch", 1, 768])
