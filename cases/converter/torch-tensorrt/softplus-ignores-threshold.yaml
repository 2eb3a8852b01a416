title: softplus ignores its threshold
tags: [unreported]
notes: >-
  Above the threshold PyTorch returns the input. The converter reads beta alone. No upstream report was found.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.softplus(x, threshold=1)
inputs:
  x: [0.0, 2.0]
expect:
  "0": [0.6931472, 2.0]
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [0.6931472, 2.126928]}}
