title: A write to an operand after a cat shows in the result of the cat
tags: [unreported]
notes: >-
  The operand is computed straight into the storage of the result. Since 2.15.0, ConcatKernel in torch/_inductor/ir.py
  does not do that for an operand that is written to.
model:
  torch: |
    import torch

    def forward(x, i):
        a = x + 1
        y = torch.cat([a, x @ x])
        a[i] = -1.0
        return y, a
inputs:
  x: [[0.0, 1.0], [2.0, 3.0]]
  i: [0]
expect:
  "0": [[1.0, 2.0], [3.0, 4.0], [2.0, 3.0], [6.0, 11.0]]
  "1": [[-1.0, -1.0], [3.0, 4.0]]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: value, got: {"0": [[-1.0, -1.0], [3.0, 4.0], [2.0, 3.0], [6.0, 11.0]]}}
