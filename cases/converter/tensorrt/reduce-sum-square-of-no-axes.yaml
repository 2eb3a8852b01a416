title: ReduceSumSquare with noop_with_empty_axes does not square
tags: [unreported]
notes: >-
  The attribute skips the reduction alone, and the specification says that the other steps are still done. The network
  is one Identity layer. ReduceL1 does the same. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 18]>
    g (float[2] x) => (float[2] y) {
      y = ReduceSumSquare <noop_with_empty_axes = 1> (x)
    }
inputs:
  x: [-2, 3]
expect:
  y: [4, 9]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: value, got: {y: [-2, 3]}}
