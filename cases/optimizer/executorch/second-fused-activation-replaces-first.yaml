title: ReLU followed by hardtanh loses the ReLU when both are fused into an add
notes: >-
  FuseActivationPass overwrites the bounds of the first activation, where it should intersect them.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, y):
        return F.hardtanh(F.relu(x + y))
inputs:
  x: [-3.0, 0.25, 3.0]
  y: [0.0, 0.25, 0.0]
expect:
  "0": [0.0, 0.5, 1.0]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    symptom: {kind: value, got: {"0": [-1.0, 0.5, 1.0]}}
