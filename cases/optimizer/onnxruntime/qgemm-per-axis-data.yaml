title: A Gemm whose left operand is quantized per axis is fused to a kernel that rejects it
source: https://github.com/microsoft/onnxruntime/pull/28714
notes: >-
  Hunted from optimizer/onnxruntime/qgemm-per-axis-no-zero-point. The source mends both: there the selector does not ask
  for the weight's zero point, and here not for a scalar scale of the data. qgemm-alpha-scales-bias needs a bias.
tags: [hunted, quantization]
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
  - first_seen: 1.15.0
    fixed: 1.28.0
    symptom:
      kind: error
      stage: run
      message: 'QGemm : scale of input a must be a scalar'
