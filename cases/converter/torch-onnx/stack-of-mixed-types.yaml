title: stack of a float and an integer tensor gives a Concat of mixed types
notes: >-
  PyTorch promotes them, and the exporter does so for cat, but has no such rule for stack. Detectors stack labels with
  scores.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(scores, labels):
        return torch.stack([scores, labels], dim=-1)
inputs:
  scores: [0.5, 0.25]
  labels: [3, 7]
expect:
  "0": [[0.5, 3.0], [0.25, 7.0]]
backends: [torch-onnx]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Concat.*node_stack.*inconsistent type'
