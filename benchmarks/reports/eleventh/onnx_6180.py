"""https://github.com/onnx/onnx/issues/6180"""

import onnx.parser
import onnx.shape_inference

TEXT = """
<ir_version: 9, opset_import: ["" : 11]>
scalar_weight (float[2,3,4,5] image, float weight, float[2,2,3,2,1] bias) => () {
    features = Conv <group = 1, auto_pad = "NOTSET"> (image, weight, bias)
}
"""

model = onnx.parser.parse_model(TEXT)
onnx.shape_inference.infer_shapes(model)
