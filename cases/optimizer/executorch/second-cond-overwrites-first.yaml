title: The result of one torch.cond is overwritten by the next
source: https://github.com/pytorch/executorch/issues/21490
notes: >-
  Memory planning gives the branches of every cond the same offsets, though the first result is still to be read.
model:
  torch: |
    import torch

    def forward(x):
        a = torch.cond(x.sum() > 0, lambda t: t + 1, lambda t: t - 1, [x])
        b = torch.cond(x.sum() > 0, lambda t: t * 10, lambda t: t * 20, [x])
        return a + b
inputs:
  x: [1.0, 2.0]
expect:
  "0": [12.0, 23.0]
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    symptom: {kind: value, got: {"0": [20.0, 40.0]}}
