title: A Conv whose weight has unequal zero points is fused to a kernel that rejects them
source: https://github.com/microsoft/onnxruntime/issues/28447
tags: [quantization]
notes: The fault of qlinearconv-bias-scale is an unchecked bias, and this model has none.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,2,1] x) => (uint8[1,2,1] y)
      <float s = {1}, uint8 z = {0}, uint8[2,2,1] w = {1,2,3,4}, float[2] ws = {1,2}, uint8[2] wz = {0,1}> {
      d = DequantizeLinear (x, s, z)
      e = DequantizeLinear <axis = 0> (w, ws, wz)
      t = Conv (d, e)
      y = QuantizeLinear (t, s, z)
    }
inputs:
  x: [1, 2]
expect:
  y: [5, 16]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.27.0
    symptom:
      kind: error
      stage: run
      message: 'zero point of per-channel filter must be same'
