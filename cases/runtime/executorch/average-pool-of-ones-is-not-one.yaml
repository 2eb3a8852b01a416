title: The bfloat16 average of a 24 by 24 window of ones is 0.45
notes: >-
  The pooling kernel accumulates in bfloat16, as the one of convolution-sum-stalls-at-256 does.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.avg_pool2d(x, 24)
inputs:
  x: {dtype: bfloat16, shape: [1, 1, 24, 24], fill: 1}
expect:
  "0": {dtype: bfloat16, data: [[[[1.0]]]]}
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom: {kind: value, got: {"0": {dtype: bfloat16, data: [[[[0.4453125]]]]}}}
