title: Masked attention that is divided by a 0-d tensor is fused into a kernel that takes only a number
source:
  - https://github.com/pytorch/pytorch/issues/191203
  - https://github.com/pytorch/pytorch/pull/191496
notes: >-
  In attention-fusion-ignores-softmax-axis a constant of the pattern goes unchecked; here it is the type of the scale,
  which has a check of its own.
tags: [transformer]
model:
  torch: |
    import torch

    def forward(q, k, v, mask, scale):
        return torch.softmax(q @ k.transpose(-2, -1) / scale + mask, dim=-1) @ v
inputs:
  q: [[[[-2.0, 5.0], [1.0, -3.0]]]]
  k: [[[[-2.0, 5.0], [1.0, -3.0]]]]
  v: [[[[0.0, 1.0], [2.0, 3.0]]]]
  mask: [[0.0, 1.0], [2.0, 3.0]]
  scale: 2.0
expect:
  "0": [[[[5.578936e-10, 1.0], [1.999999, 2.999999]]]]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom:
      kind: error
      stage: build
      message: '''Optional\[float\]'' for argument ''scale'' but instead found type ''FakeTensor'''
