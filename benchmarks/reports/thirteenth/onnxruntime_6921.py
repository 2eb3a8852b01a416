"""https://github.com/microsoft/onnxruntime/issues/6921"""

import numpy as np
import onnxruntime as ort
from onnx import TensorProto, helper

# pixel (row, column) holds 10 * row + column, so each output value shows where it was sampled
image = (10 * np.arange(6)[:, None] + np.arange(6)).astype(np.float32).reshape(1, 1, 6, 6)
feeds = {"image": image, "rois": np.array([[1, 1, 3, 3]], np.float32), "batch": np.array([0], np.int64)}

align = helper.make_node(
    "RoiAlign", list(feeds), ["crop"], mode="avg", output_height=4, output_width=4, sampling_ratio=1, spatial_scale=1.0
)
inputs = [
    helper.make_tensor_value_info("image", TensorProto.FLOAT, [1, 1, 6, 6]),
    helper.make_tensor_value_info("rois", TensorProto.FLOAT, [1, 4]),
    helper.make_tensor_value_info("batch", TensorProto.INT64, [1]),
]
outputs = [helper.make_tensor_value_info("crop", TensorProto.FLOAT, [1, 1, 4, 4])]
model = helper.make_model(
    helper.make_graph([align], "roi", inputs, outputs), opset_imports=[helper.make_opsetid("", 11)], ir_version=6
)
crop = ort.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"]).run(None, feeds)[0][0, 0]

detectron2 = np.array(
    [
        [8.25, 8.75, 9.25, 9.75],
        [13.25, 13.75, 14.25, 14.75],
        [18.25, 18.75, 19.25, 19.75],
        [23.25, 23.75, 24.25, 24.75],
    ]
)
print("onnxruntime:", crop, "Detectron2:", detectron2, sep="\n")
assert np.allclose(crop, detectron2), "the samples are half a pixel off"
