title: A Gemm with a dequantized int32 weight is fused to an op that takes only 8-bit weights
notes: >-
  Hunted from optimizer/onnxruntime/qgemm-per-axis-no-zero-point. The weight here has a scalar scale and a zero point.
  The selector does not check its type. qgemm-bias-scale needs a bias. No report was found.
tags: [hunted, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,1] x) => (float[1,1] y) <float s = {1}, uint8 z = {0}, int32[1,1] w = {300}, int32 wz = {0}> {
      d = DequantizeLinear (x, s, z)
      e = DequantizeLinear (w, s, wz)
      y = Gemm (d, e)
    }
inputs:
  x: [2]
expect:
  y: [600]
backends: [onnxruntime]
bugs:
  - first_seen: 1.18.0
    symptom:
      kind: error
      stage: build
      message: 'Type ''tensor\(int32\)'' of input parameter \(w\) of operator \(QGemm\)'
