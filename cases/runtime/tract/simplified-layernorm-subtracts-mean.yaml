title: SimplifiedLayerNormalization subtracts the mean
source:
  - https://github.com/sonos/tract/issues/2646
  - https://github.com/sonos/tract/pull/2749
notes: >-
  Releases before 0.23.0 lack the operator. The report has Qwen3, as ONNX Runtime GenAI exports it.
tags: [architecture, transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,4] x) => (float[1,4] y)
    <float[4] s = {1, 2, 3, 4}>
    {
      y = SimplifiedLayerNormalization <axis = -1, epsilon = 0.001> (x, s)
    }
inputs:
  x: [-6, 1, 8, -2]
expect:
  y: [-1.1710578, 0.3903526, 4.6842313, -1.5614104]
backends: [tract]
bugs:
  - introduced: 0.23.5
    fixed: 0.23.7
    symptom: {kind: value, got: {y: [-1.2213067, 0.29311362, 4.5432606, -1.7586817]}}
