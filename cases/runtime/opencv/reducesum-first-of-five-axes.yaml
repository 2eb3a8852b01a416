title: ReduceSum over the first of five axes reads the wrong elements
source: https://github.com/opencv/opencv/issues/25456
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 11]>
    g (float[2,1,3,1,1] x) => (float[1,3,1,1] y) {
      y = ReduceSum <axes = [0], keepdims = 0> (x)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6]
expect:
  y: [5, 7, 9]
backends: [opencv]
bugs:
  - introduced: 4.8.0.76
    fixed: 4.10.0.82
    symptom: {kind: value, got: {y: [5, 7, 7]}}
