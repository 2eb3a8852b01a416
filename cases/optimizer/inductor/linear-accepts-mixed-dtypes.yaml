title: A float32 Linear of one feature takes a float16 input, which eager PyTorch refuses
source: https://github.com/pytorch/pytorch/issues/141865
tags: [not-a-bug]
notes: >-
  A missing feature: the decomposition of a small addmm for the CPU has no check of dtypes, and promotes them. The input
  is bad, and nothing crashes.
model:
  torch: |
    import torch

    def forward(x, weight, bias):
        return torch.nn.functional.linear(x, weight, bias)
inputs:
  x: {dtype: float16, data: [[4]]}
  weight: [[0.5]]
  bias: [3.0]
raises: must have the same dtype
cpu_only: the error's words are the CPU kernel's
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: no-error}
