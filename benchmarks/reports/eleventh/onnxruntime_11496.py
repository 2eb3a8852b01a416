"""https://github.com/microsoft/onnxruntime/issues/11496"""

import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper, numpy_helper
from onnx.reference import ReferenceEvaluator

# a bicubic resize from 4x4 to a single pixel
resize = helper.make_node(
    "Resize", ["image", "", "", "size"], ["pixel"], mode="cubic", coordinate_transformation_mode="pytorch_half_pixel"
)
graph = helper.make_graph(
    [resize],
    "shrink",
    [helper.make_tensor_value_info("image", TensorProto.FLOAT, [1, 1, 4, 4])],
    [helper.make_tensor_value_info("pixel", TensorProto.FLOAT, [1, 1, 1, 1])],
    [numpy_helper.from_array(np.ones(4, dtype=np.int64), "size")],
)
model = helper.make_model(graph, ir_version=7, opset_imports=[helper.make_opsetid("", 13)])
onnx.checker.check_model(model, full_check=True)

feeds = {"image": np.random.default_rng(0).random((1, 1, 4, 4), dtype=np.float32)}
from_reference = ReferenceEvaluator(model).run(None, feeds)[0]
from_ort = onnxruntime.InferenceSession(model.SerializeToString()).run(None, feeds)[0]

print("reference:", from_reference.ravel(), "onnxruntime:", from_ort.ravel())
np.testing.assert_allclose(from_ort, from_reference, atol=1e-5)
