title: Adding a number to a channels-last tensor lowers, and then fails in the kernel
notes: >-
  The kernel adds two channels-last tensors, but wants one dim order for all, and the lowering turns the number into a
  tensor with the default order. A contiguous tensor or a per-channel bias as the other operand fails in the same way.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(x):
        return x.contiguous(memory_format=torch.channels_last) + 1
inputs:
  x: [[[[0.0, 1.0]], [[2.0, 3.0]]]]
expect:
  "0": [[[[1.0, 2.0]], [[3.0, 4.0]]]]
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    symptom:
      kind: error
      stage: run
      message: Check failed \(tensors_have_same_dim_order\(a, b, out\)\)
