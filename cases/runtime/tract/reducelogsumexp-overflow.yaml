title: ReduceLogSumExp overflows to infinity for inputs above 88
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (float[1] y) {
      y = ReduceLogSumExp (x)
    }
inputs:
  x: [100, 100]
expect:
  y: [100.693146]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom: {kind: value, got: {y: [.inf]}}
