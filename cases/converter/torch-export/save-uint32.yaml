title: An exported program with a uint32 tensor cannot be saved
source:
  - https://github.com/pytorch/pytorch/issues/179433
  - https://github.com/pytorch/pytorch/pull/179434
notes: >-
  A missing feature: the format had no uint32 until the second source added it. The export itself succeeds;
  torch.export.save fails.
tags: [not-a-bug]
model:
  torch: |
    import torch

    def forward(x):
        return x.to(torch.uint32)
inputs:
  x: [0.0, 1.0, 2.0]
expect:
  "0": {dtype: uint32, data: [0, 1, 2]}
backends: [torch-export]
bugs:
  - last_seen: 2.5.1
    fixed: 2.12.1
    symptom:
      kind: error
      stage: convert
      message: 'torch\.uint32'
