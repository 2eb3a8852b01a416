import onnx
import onnx.parser

text = """
<ir_version: 10, opset_import: ["" : 6]>
product (double[3,1] a, double b, double[3] c) => () {
   y = Gemm <alpha: float = 1, beta: float = 0.5, broadcast: int = 1, transB: int = 1> (a, b, c)
}
"""

onnx.shape_inference.infer_shapes(onnx.parser.parse_model(text))
