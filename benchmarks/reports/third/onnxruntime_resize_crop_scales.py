# https://github.com/microsoft/onnxruntime/issues/10727, red on onnxruntime 1.32.0
# Resize with tf_crop_and_resize and scales leaves the region's extent out of the output shape.
import numpy as np
import onnxruntime as rt
from onnx import TensorProto, helper, numpy_helper

image = np.arange(16, dtype=np.float32).reshape(1, 1, 4, 4)
roi = np.array([0, 0, 0, 0, 1, 1, 0.5, 0.5], dtype=np.float32)
scales = np.array([1, 1, 2, 2], dtype=np.float32)

resize = helper.make_node(
    "Resize",
    ["image", "roi", "scales"],
    ["crop"],
    mode="linear",
    coordinate_transformation_mode="tf_crop_and_resize",
)
graph = helper.make_graph(
    [resize],
    "crop",
    [helper.make_tensor_value_info("image", TensorProto.FLOAT, image.shape)],
    [helper.make_tensor_value_info("crop", TensorProto.FLOAT, ["n", "c", "h", "w"])],
    [numpy_helper.from_array(roi, "roi"), numpy_helper.from_array(scales, "scales")],
)
model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=7)

crop = rt.InferenceSession(model.SerializeToString()).run(None, {"image": image})[0]
by_formula = np.floor(np.array(image.shape) * (roi[4:] - roi[:4]) * scales).astype(int)

print("shape by the specification:", by_formula.tolist())
print("shape from onnxruntime:    ", list(crop.shape))
