import numpy as np
import onnx
import onnxruntime as ort
from onnx import TensorProto, helper, numpy_helper
from onnxscript import ir
from onnxscript.optimizer import optimize

rng = np.random.default_rng(0)
graph = helper.make_graph(
    [helper.make_node("Pad", ["x", "pads"], ["cropped"]), helper.make_node("Conv", ["cropped", "w"], ["y"])],
    "crop_conv",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 3, 10, 10])],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [1, 4, 6, 6])],
    [
        numpy_helper.from_array(np.array([0, 0, -1, -1, 0, 0, -1, -1], dtype=np.int64), "pads"),
        numpy_helper.from_array(rng.standard_normal((4, 3, 3, 3), dtype=np.float32), "w"),
    ],
)
onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9), "before.onnx")
ir.save(optimize(ir.load("before.onnx")), "after.onnx")

feed = {"x": rng.standard_normal((1, 3, 10, 10), dtype=np.float32)}
want = ort.InferenceSession("before.onnx").run(None, feed)[0]
got = ort.InferenceSession("after.onnx").run(None, feed)[0]
np.testing.assert_allclose(got, want, rtol=1e-4, atol=1e-5)
