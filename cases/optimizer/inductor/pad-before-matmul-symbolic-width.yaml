title: Padding by a difference of dynamic sizes before a matmul does not compile
source: https://github.com/pytorch/pytorch/pull/195465
tags: [dynamic-shape]
notes: >-
  inplace_constant_pad_nd in torch/_inductor/lowering.py compares the symbolic width in Python. The pull request was
  opened for a negative width, and also turns away a symbolic one. Since 2.15.0 the width must be known to be positive.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, w):
        return F.pad(x + 1, (0, w.shape[0] - x.shape[1], 0, 0)) @ w
inputs:
  x: [[0.0, 1.0, 2.0], [3.0, 4.0, 5.0]]
  w: [[0.0, 1.0, 2.0, 3.0], [4.0, 5.0, 6.0, 7.0], [8.0, 9.0, 10.0, 11.0], [12.0, 13.0, 14.0, 15.0], [16.0, 17.0, 18.0, 19.0]]
expect:
  "0": [[32.0, 38.0, 44.0, 50.0], [68.0, 83.0, 98.0, 113.0]]
backends:
  - inductor: {dynamic: true}
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom:
      kind: error
      stage: build
      message: 'cannot determine truth value of Relational: s\d+ < s\d+\s+target: aten\.constant_pad_nd'
