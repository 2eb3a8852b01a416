title: atan2(y, 0) of a dynamic shape is y times a right angle
source: https://github.com/pytorch/TensorRT/pull/3751
tags: [dynamic-shape]
notes: >-
  To make a tensor of pi/2 in a dynamic shape, the converter multiplies its input by pi/2. The fault of atan2-float16,
  which the same change mends, is a cast.
model:
  torch: |
    import torch

    def forward(y, x):
        return torch.atan2(y, x)
dims:
  n: [1, 2, 3]
inputs:
  y: {dtype: float32, shape: [n], fill: 3}
  x: {dtype: float32, shape: [n], fill: 0}
backends: [torch-tensorrt]
bugs:
  - fixed: 2.9.0
    symptom:
      - {kind: value, call: 1, got: {"0": [4.712389]}}
      - {kind: value, call: 2, got: {"0": [4.712389, 4.712389]}}
      - {kind: value, call: 3, got: {"0": [4.712389, 4.712389, 4.712389]}}
