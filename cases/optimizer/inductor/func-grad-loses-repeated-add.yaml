title: Compiled torch.func.grad counts only one of two in-place additions to a column
source: https://github.com/pytorch/pytorch/issues/136662
notes: The sum is twice that of the last column's absolute values, so its gradient is twice their signs.
model:
  torch: |
    import torch

    def added_twice(x):
        sums = torch.zeros_like(x)
        sums[:, 0] += x[:, 2].abs()
        sums[:, 0] += x[:, 2].abs()
        return sums.sum()

    def forward(x):
        return torch.func.grad(added_twice)(x)
inputs:
  x: [[1.0, 1.0, 4.0], [1.0, 1.0, -5.0]]
expect:
  "0": [[0.0, 0.0, 2.0], [0.0, 0.0, -2.0]]
backends: [inductor]
bugs:
  - last_seen: 2.5.1
    fixed: 2.12.1
    python: "3.9"
    symptom: {kind: value, got: {"0": [0, 0, 1, 0, 0, -1]}}
