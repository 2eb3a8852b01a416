"""https://github.com/microsoft/onnxruntime/issues/13358"""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic

rng = np.random.default_rng(0)
weights = [
    numpy_helper.from_array(rng.standard_normal((8, 3, 3, 3)).astype(np.float16), "proj.weight"),
    numpy_helper.from_array(rng.standard_normal(8).astype(np.float16), "proj.bias"),
]
graph = helper.make_graph(
    [helper.make_node("Conv", ["image", "proj.weight", "proj.bias"], ["features"], name="proj")],
    "encoder",
    [helper.make_tensor_value_info("image", TensorProto.FLOAT16, [1, 3, 16, 16])],
    [helper.make_tensor_value_info("features", TensorProto.FLOAT16, [1, 8, 14, 14])],
    weights,
)
onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)]), "encoder.onnx")

quantize_dynamic("encoder.onnx", "encoder_int8.onnx")
