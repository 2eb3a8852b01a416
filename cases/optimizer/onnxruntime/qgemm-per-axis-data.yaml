title: A Gemm whose left operand is quantized per axis is fused to a kernel that rejects it
notes: >-
  Hunted from optimizer/onnxruntime/qgemm-per-axis-no-zero-point. The fault of qgemm-per-axis-no-zero-point is in the
  weight, which here has a scalar scale and a zero point. qgemm-alpha-scales-bias needs a bias. No report was found.
tags: [hunted, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,2] x) => (float[1,2] y)
      <float[2] xs = {1, 2}, uint8[2] xz = {0, 0}, uint8[2,2] w = {1, 2, 3, 4}, float s = {1}, uint8 z = {0}> {
      d = DequantizeLinear (x, xs, xz)
      e = DequantizeLinear (w, s, z)
      y = Gemm (d, e)
    }
inputs:
  x: [1, 2]
expect:
  y: [13, 18]
backends: [onnxruntime]
bugs:
  - fixed: 1.28.0
    symptom:
      kind: error
      stage: run
      message: 'QGemm : scale of input a must be a scalar'
