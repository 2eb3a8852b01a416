title: MatMul and Add are fused into a flattened Gemm although the addend is not a constant
source: https://github.com/inisis/OnnxSlim/pull/82
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2,2] x, float[2,2,2] b) => (float[2,2,2] y) <float[2,2] w = {1, 2, 3, 4}> {
      m = MatMul (x, w)
      y = Add (m, b)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6, 7, 8]
  b: [1, 2, 3, 4, 5, 6, 7, 8]
expect:
  y: [8, 12, 18, 26, 28, 40, 38, 54]
backends: [onnxslim]
bugs:
  - introduced: 0.1.48
    fixed: 0.1.49
    symptom:
      kind: error
      stage: optimize
      message: 'Unrecognized type passed to Graph\.layer: None'
