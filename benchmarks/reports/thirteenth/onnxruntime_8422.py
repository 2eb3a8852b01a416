"""https://github.com/microsoft/onnxruntime/issues/8422"""

import os
import tempfile

import numpy as np
import onnx
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper

a = np.ones((3, 3), np.float32)
b = np.full((3, 3), 2, np.float32)
graph = helper.make_graph(
    [helper.make_node("Add", ["a", "b"], ["folded"]), helper.make_node("Mul", ["x", "folded"], ["y"])],
    "fold_me",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [3, 3])],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [3, 3])],
    [numpy_helper.from_array(a, "a"), numpy_helper.from_array(b, "b")],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=7)

folder = tempfile.mkdtemp()
source, target = os.path.join(folder, "m.onnx"), os.path.join(folder, "m_folded.onnx")
onnx.save_model(model, source, save_as_external_data=True, location="m.data", size_threshold=0)
without_weights = onnx.load(source, load_external_data=False)

options = ort.SessionOptions()
options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_BASIC
options.optimized_model_filepath = target
ort.InferenceSession(without_weights.SerializeToString(), options, providers=["CPUExecutionProvider"])

saved = {t.name: numpy_helper.to_array(t) for t in onnx.load(target).graph.initializer}
print(saved["folded"])
np.testing.assert_array_equal(saved["folded"], a + b)
