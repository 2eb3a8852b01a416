title: A bfloat16 convolution over 64 channels gives 256 for 576
notes: >-
  The kernel accumulates in bfloat16, where 256 + 1 is 256. PyTorch accumulates in float32.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, weight):
        return F.conv2d(x, weight)
inputs:
  x: {dtype: bfloat16, shape: [1, 64, 3, 3], fill: 1}
  weight: {dtype: bfloat16, shape: [1, 64, 3, 3], fill: 1}
expect:
  "0": {dtype: bfloat16, data: [[[[576.0]]]]}
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom: {kind: value, got: {"0": {dtype: bfloat16, data: [[[[256.0]]]]}}}
