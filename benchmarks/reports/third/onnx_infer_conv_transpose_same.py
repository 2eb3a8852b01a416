# https://github.com/onnx/onnx/issues/4299, red on onnx 1.24.0
# Shape inference adds output_padding to a SAME_UPPER ConvTranspose, and the runtime does not.
import numpy as np
import onnx
import onnxruntime

TEXT = """
<ir_version: 8, opset_import: ["" : 13]>
upsample (float[1, 2, 3, 3] x, float[2, 1, 3, 3] w) => (float[?, ?, ?, ?] y) {
    y = ConvTranspose <auto_pad = "SAME_UPPER", strides = [2, 2], output_padding = [%d, %d]> (x, w)
}
"""

feed = {"x": np.ones((1, 2, 3, 3), np.float32), "w": np.ones((2, 1, 3, 3), np.float32)}

for extra in (0, 1):
    model = onnx.parser.parse_model(TEXT % (extra, extra))
    output = onnx.shape_inference.infer_shapes(model).graph.output[0]
    inferred = tuple(dim.dim_value for dim in output.type.tensor_type.shape.dim)
    actual = onnxruntime.InferenceSession(model.SerializeToString()).run(None, feed)[0].shape
    print(f"output_padding={extra}: inferred {inferred}, computed {actual}")
