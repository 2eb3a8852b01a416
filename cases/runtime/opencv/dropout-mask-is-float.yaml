title: Dropout's mask is a copy of its float input
source: https://github.com/opencv/opencv/pull/29783
notes: >-
  The importer takes the second output without a word, and the layer copies its input to it. The same change mends
  gridsample-cubic-is-linear, in another layer.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (float[2] y, bool[2] mask) {
      y, mask = Dropout (x)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
  mask: [true, true]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: dtype, got: {mask: {dtype: float32, shape: [2], data: [1, 2]}}}
