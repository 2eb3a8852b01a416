title: max over a dimension of a boolean mask gives an ArgMax of bool, which is invalid
notes: This is the usual way to find the first true element, such as the end of a sequence.
tags: [unreported]
model:
  torch: |
    def forward(ids):
        return (ids == 2).max(dim=1).indices
inputs:
  ids: [[5, 2, 0]]
expect:
  "0": [1]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:ArgMax.*unsupported type: tensor\(bool\)'
