title: A zero Pad is folded into ConvInteger, whose own padding is the zero point
notes: No report was found.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (uint8[1,1,1,2] x) => (int32[1,1,1,3] y) <int64[8] p = {0,0,0,1, 0,0,0,0}, uint8[1,1,1,1] w = {2}, uint8 zp = {5}> {
      t = Pad (x, p)
      y = ConvInteger (t, w, zp)
    }
inputs:
  x: [6, 7]
expect:
  y: [-10, 2, 4]
backends: [onnxscript]
bugs:
  - introduced: 0.4.0
    symptom: {kind: value, got: {y: {dtype: int32, shape: [1, 1, 1, 3], data: [0, 2, 4]}}}
