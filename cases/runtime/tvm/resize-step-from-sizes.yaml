title: Resize samples by the ratio of the sizes, and not by the given scale
source: https://github.com/apache/tvm/issues/19570
tags: [hunted, not-a-bug]
notes: >-
  Unspecified: the specification contradicts itself. Its text defines the scale as the ratio of the lengths, which is what
  TVM uses. Its node tests and its reference evaluator use the given scale.
  Hunted from runtime/tract/resize-antialias-ignored.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,1,1,5] x) => (float[1,1,1,2] y) <float[4] scales = {1, 1, 1, 0.5}> {
      y = Resize <mode = "linear"> (x, "", scales)
    }
inputs:
  x: [1, 2, 3, 4, 5]
expect:
  y: [1.5, 3.5]
backends: [tvm]
bugs:
  - symptom: {kind: value, got: {y: [1.75, 4.25]}}
