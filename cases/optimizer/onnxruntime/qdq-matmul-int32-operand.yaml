title: A MatMul with a dequantized int32 operand is fused to an op that takes only 8-bit ones
notes: >-
  Hunted from optimizer/onnxruntime/qgemm-bias-scale. qgemm-int32-weight is the same mistake in the selector for Gemm.
  qlinearmatmul-left-operand-scales is about the shape of a scale. No report was found.
tags: [hunted, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int32[1,1] x) => (float[1,1] y) <float s = {1}, int32 xz = {0}, uint8[1,1] w = {2}, uint8 z = {0}> {
      d = DequantizeLinear (x, s, xz)
      e = DequantizeLinear (w, s, z)
      y = MatMul (d, e)
    }
inputs:
  x: [300]
expect:
  y: [600]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    symptom:
      kind: error
      stage: build
      message: 'Type ''tensor\(int32\)'' of input parameter \(x\) of operator \(MatMulIntegerToFloat\)'
