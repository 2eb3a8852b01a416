title: Pad of doubles converted from opset 10 gets a float constant_value
notes: No report was found. From 1.24.0 the converter checks its own result and raises.
tags: [unreported]
model:
  onnx: |
    <ir_version: 5, opset_import: ["" : 10]>
    g (double[2] x) => (double[3] y) {
      y = Pad <pads = [1, 0], value = 7.0> (x)
    }
inputs:
  x: [1, 2]
expect:
  y: [7, 1, 2]
backends:
  - onnx-version: {opset: 11}
bugs:
  - first_seen: 1.13.0
    symptom:
      - {kind: invalid-model, stage: check, message: 'constant_value has inconsistent type'}
      - {kind: error, message: 'constant_value has inconsistent type'}
