title: A Conv whose data is quantized per channel is fused to a kernel that rejects it
notes: >-
  Hunted from optimizer/onnxruntime/qlinearconv-input-channel-scales. The fault of qlinearconv-input-channel-scales is
  that the weight's axis is not checked; here it is the data's scale. No report was found.
tags: [hunted, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,2,1] x) => (uint8[1,1,1] y)
      <float s = {1}, uint8 z = {0}, uint8[1,2,1] w = {1, 2}, float[2] xs = {1, 2}, uint8[2] xz = {0, 0}> {
      d = DequantizeLinear (x, xs, xz)
      e = DequantizeLinear (w, s, z)
      c = Conv (d, e)
      y = QuantizeLinear (c, s, z)
    }
inputs:
  x: [1, 2]
expect:
  y: [9]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom:
      kind: error
      stage: run
      message: 'QLinearConv : input zero point must be a scalar'
