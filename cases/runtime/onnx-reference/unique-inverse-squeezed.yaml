title: The inverse indices of Unique of a matrix are not flattened
source: https://github.com/onnx/onnx/pull/6596
notes: >-
  It needs numpy 2, which releases from 1.16.2 are installed with.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,2] x) => (float[3] y, int64[3] first, int64[4] inverse) {
      y, first, inverse = Unique (x)
    }
inputs:
  x: [5, 3, 3, 7]
expect:
  y: [3, 5, 7]
  first: [1, 0, 3]
  inverse: [1, 0, 0, 2]
backends: [onnx-reference]
bugs:
  - introduced: 1.16.2
    fixed: 1.18.0
    symptom: {kind: shape, got: {inverse: {shape: [2, 2], data: [1, 0, 0, 2]}}}
