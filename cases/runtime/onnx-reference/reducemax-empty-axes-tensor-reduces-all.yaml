title: ReduceMax with noop_with_empty_axes reduces everything when axes is given and empty
source: https://github.com/onnx/onnx/pull/7244
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2] x, int64[0] axes) => (float[2] y) {
      y = ReduceMax <noop_with_empty_axes = 1> (x, axes)
    }
inputs:
  x: [1, 2]
  axes: {shape: [0], data: []}
expect:
  y: [1, 2]
backends: [onnx-reference]
bugs:
  - introduced: 1.14.0
    fixed: 1.20.0
    symptom: {kind: shape, got: {y: {shape: [1], data: [2]}}}
