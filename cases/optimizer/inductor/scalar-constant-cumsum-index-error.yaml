title: The rewrite of a constant cumsum indexes the empty shape of a 0-d tensor
source:
  - https://github.com/pytorch/pytorch/issues/193265
  - https://github.com/pytorch/pytorch/pull/193422
notes: In cumsum-of-symbolic-fill the same rewrite mishandles the fill value; here it assumes a rank of at least 1.
model:
  torch: |
    import torch

    def forward(x):
        return torch.full((), 2.0).cumsum(0) + x
inputs:
  x: [0.0, 1.0]
expect:
  "0": [2.0, 3.0]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: error, stage: build, message: 'IndexError: tuple index out of range'}
