title: A zero Pad is folded into ConvInteger, whose own padding is the zero point
notes: >-
  Hunted from optimizer/onnxscript/pad-into-convinteger-zero-point. That case is the same mistake in onnxscript.
  negative-pad-before-conv is a panic on the size of the padding. No report was found.
tags: [hunted, quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (uint8[1,1,1,1] x) => (int32[1,1,1,1] y) <int64[8] p = {0,0,0,1, 0,0,0,0}, uint8[1,1,1,2] w = {2, 2}, uint8 z = {5}> {
      t = Pad (x, p)
      y = ConvInteger (t, w, z)
    }
inputs:
  x: [6]
expect:
  y: [-8]
backends: [tract]
bugs:
  - first_seen: 0.20.21
    symptom: {kind: value, got: {y: [2]}}
