title: any() of an empty selection is true
notes: >-
  A detector that keeps no box has such a selection. any() is exported as ReduceMax of int64, which is the lowest int64
  for no elements, and that is cast to true.
tags: [unreported]
model:
  torch: |
    def forward(scores, labels):
        return (labels[scores > 0.5] == 1).any()
inputs:
  scores: [0.25, 0.125]
  labels: [1, 2]
expect:
  "0": false
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": true}}
