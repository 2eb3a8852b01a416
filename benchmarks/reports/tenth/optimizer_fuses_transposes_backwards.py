"""https://github.com/onnx/onnx/issues/2446"""

import onnx
from onnx import TensorProto, helper, optimizer, shape_inference

graph = helper.make_graph(
    [
        helper.make_node("Transpose", ["source"], ["middle"], perm=[1, 0, 2]),
        helper.make_node("Transpose", ["middle"], ["result"], perm=[0, 2, 1]),
    ],
    "transpose_pair",
    [helper.make_tensor_value_info("source", TensorProto.FLOAT, [3, 5, 7])],
    [helper.make_tensor_value_info("result", TensorProto.FLOAT, [5, 7, 3])],
)
model = helper.make_model(graph)
onnx.checker.check_model(shape_inference.infer_shapes(model))

fused = optimizer.optimize(model, ["fuse_consecutive_transposes"])
onnx.checker.check_model(shape_inference.infer_shapes(fused))
print(helper.printable_graph(fused.graph))
