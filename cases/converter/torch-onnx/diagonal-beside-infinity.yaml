title: diagonal gives NaN when another element of the column is infinite
notes: It is exported as a sum of the product with an identity matrix, and 0 * inf is NaN. Masked scores hold -inf.
tags: [unreported]
model:
  torch: |
    def forward(scores):
        return scores.diagonal()
inputs:
  scores: [[1.0, -.inf], [2.0, 3.0]]
expect:
  "0": [1.0, 3.0]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": [1.0, .nan]}}
