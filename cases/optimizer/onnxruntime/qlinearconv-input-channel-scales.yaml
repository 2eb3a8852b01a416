title: Weight scales per input channel are applied per output channel by the fused quantized Conv
notes: No report was found.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,2,1] x) => (uint8[1,2,1] y)
      <float s = {1}, uint8 z = {0}, uint8[2,2,1] w = {1,2,3,4}, float[2] ws = {1,2}, uint8[2] wz = {0,0}> {
      d = DequantizeLinear (x, s, z)
      e = DequantizeLinear <axis = 1> (w, ws, wz)
      t = Conv (d, e)
      y = QuantizeLinear (t, s, z)
    }
inputs:
  x: [1, 2]
expect:
  y: [9, 19]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: {dtype: uint8, shape: [1, 2, 1], data: [5, 22]}}}
