title: A ConvInteger that omits both zero points is taken for a float convolution and rejected
tags: [quantization, unreported]
notes: >-
  No report was found. Releases before 0.21.0 reject it too, with another message.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[1,1,1,2] x) => (int32[1,2,1,2] y) <uint8[2,1,1,1] w = {100, 3}> {
      y = ConvInteger (x, w)
    }
inputs:
  x: [2, 3]
expect:
  y: [200, 300, 6, 9]
backends: [tract]
bugs:
  - introduced: 0.21.0
    fixed: 0.23.9
    symptom: {kind: error, stage: declutter, message: 'self\.q_params\.is_some\(\) \|\| inputs\[0\]\.datum_type\.is_float'}
