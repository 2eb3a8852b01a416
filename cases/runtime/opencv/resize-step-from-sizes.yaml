title: Resize samples by the ratio of the sizes, and not by the given scale
tags: [unreported, not-a-bug]
notes: >-
  Unspecified: the specification contradicts itself. Its text defines the scale as the ratio of the lengths, which is what
  5.0 uses. Its node tests and its reference evaluator use the given scale, as the releases before and after do. The
  change is in `resize2_layer.cpp`. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,2,5] x) => (float[1,1,h,k] y) <float[4] s = {1, 1, 1, 0.5}> {
      y = Resize <mode = "linear"> (x, "", s)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
expect:
  y: {shape: [1, 1, 2, 2], data: [1.5, 3.5, 6.5, 8.5]}
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: value, got: {y: [1.75, 4.25, 6.7499948, 9.249994]}}
