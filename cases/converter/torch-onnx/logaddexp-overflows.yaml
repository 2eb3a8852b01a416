title: logaddexp is infinite for log-probabilities far from zero
notes: >-
  It is exported as Log of a sum of Exp, without taking out the larger argument. The scores of CTC and beam search are
  this low.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(a, b):
        return torch.logaddexp(a, b)
inputs:
  a: [-200.0, 0.0]
  b: [-201.0, 0.0]
expect:
  "0": [-199.6867, 0.6931472]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": [-.inf, 0.6931472]}}
