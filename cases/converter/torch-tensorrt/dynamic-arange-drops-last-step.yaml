title: arange up to a dynamic size loses its last element when the step does not divide the range
source: https://github.com/pytorch/TensorRT/pull/4456
tags: [dynamic-shape]
notes: >-
  The converter rounds (end - start) / step down for the length, where it should round up. The sum turns the short
  length into a wrong value. The fault of dynamic-arange-ignores-dtype, which the same change mends, is in the type.
model:
  torch: |
    import torch

    def forward(x):
        return x + torch.arange(0, x.shape[0], 2, device=x.device).sum()
dims:
  n: [3, 4, 5]
inputs:
  x: {dtype: float32, shape: [n], fill: 0}
backends: [torch-tensorrt]
bugs:
  - fixed: 2.14.0
    symptom:
      - {kind: value, call: 1, got: {"0": [0, 0, 0]}}
      - {kind: value, call: 3, got: {"0": [2, 2, 2, 2, 2]}}
