title: A bool tensor that is filled with a dynamic size sums as that size, and not as 1
source: https://github.com/pytorch/pytorch/issues/194062
tags: [dynamic-shape]
model:
  torch: |
    import torch

    def forward(x):
        return torch.full((2,), x.shape[0], dtype=torch.bool).sum()
inputs:
  x: [0.0, 1.0, 2.0, 3.0]
expect:
  "0": 2
backends:
  - inductor: {dynamic: true}
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: value, got: {"0": 8}}
