title: NonZero of a scalar does not give a result with no rows
source: https://github.com/onnx/onnx/pull/8296
notes: >-
  The specification asks for no rows; onnxruntime gives one. From numpy 2.1 the wrong shape became an error.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float x) => (int64[0,1] y) {
      y = NonZero (x)
    }
inputs:
  x: 3
expect:
  y: {shape: [0, 1], data: []}
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.23.0
    symptom:
      - {kind: shape, got: {y: {shape: [1, 1], data: [0]}}}
      - {kind: error, stage: run, message: 'Calling nonzero on 0d arrays'}
