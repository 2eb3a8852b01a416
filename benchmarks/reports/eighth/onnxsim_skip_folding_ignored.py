"""https://github.com/onnxsim/onnxsim/issues/223"""

import subprocess
import sys

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

graph = helper.make_graph(
    [
        helper.make_node("Sqrt", ["variance"], ["spread"]),
        helper.make_node("Div", ["data", "spread"], ["out"]),
    ],
    "scale",
    [helper.make_tensor_value_info("data", TensorProto.FLOAT, [3])],
    [helper.make_tensor_value_info("out", TensorProto.FLOAT, [3])],
    [numpy_helper.from_array(np.array([4, 9, 16], np.float32), "variance")],
)
model = helper.make_model(graph, ir_version=7, opset_imports=[helper.make_opsetid("", 13)])

onnx.save(model, "before.onnx")
command = [sys.executable, "-m", "onnxsim", "before.onnx", "after.onnx", "--skip-constant-folding"]
subprocess.run(command, check=True)
simplified = onnx.load("after.onnx")

# Sqrt should be in both lists.
print("before:", [node.op_type for node in model.graph.node])
print("after: ", [node.op_type for node in simplified.graph.node])
