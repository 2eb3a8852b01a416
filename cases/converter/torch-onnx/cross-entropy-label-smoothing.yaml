title: cross_entropy ignores label_smoothing
notes: >-
  aten_cross_entropy_loss takes the argument and does not use it. Only a comment in its source says so.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(logits, labels):
        return F.cross_entropy(logits, labels, label_smoothing=0.1)
inputs:
  logits: [[4.0, 0.0, -2.0]]
  labels: [0]
expect:
  "0": 0.3539145
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": 0.02058114}}
