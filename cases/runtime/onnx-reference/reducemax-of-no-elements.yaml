title: ReduceMax over an empty axis raises where the result is minus infinity
source: https://github.com/onnx/onnx/pull/5568
notes: >-
  The fix also wrote this result into the specification.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2,0] x) => (float[2,1] y) <int64[1] axes = {1}> {
      y = ReduceMax (x, axes)
    }
inputs:
  x: {shape: [2, 0], data: []}
expect:
  y: [-inf, -inf]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.15.0
    symptom: {kind: error, message: 'zero-size array to reduction operation maximum'}
