title: LayerNormalization reshapes a scale that it should broadcast, and fails
tags: [cross-run, unreported]
notes: >-
  The reshape came with https://github.com/openvinotoolkit/openvino/pull/32630. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,2] x) => (float[1,2,2] y) <float[2] s = {1, 2}> {
      y = LayerNormalization <axis = 1, epsilon = 9.0> (x, s)
    }
inputs:
  x: [0, 0, 8, 8]
expect:
  y: [-0.8, -1.6, 0.8, 1.6]
backends: [openvino]
bugs:
  - introduced: 2026.0.0
    symptom:
      kind: error
      stage: load
      message: '(?s)LayerNormalization.*Requested output shape \[2,2\] is incompatible'
