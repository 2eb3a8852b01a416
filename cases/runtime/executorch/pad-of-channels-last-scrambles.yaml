title: Constant padding of a channels-last tensor mixes up its elements
source: https://github.com/pytorch/executorch/pull/21865
notes: >-
  The kernel walks the memory as if it were contiguous. The source reports this, and proposes to refuse such an input.
  1.6.0 gives the right answer.
model:
  torch: |
    import torch
    import torch.nn.functional as F

    def forward(x):
        x = x.contiguous(memory_format=torch.channels_last)
        return F.pad(x, (1, 0))
inputs:
  x: [[[[0.0, 1.0]], [[2.0, 3.0]]]]
expect:
  "0": [[[[0.0, 0.0, 1.0]], [[0.0, 2.0, 3.0]]]]
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom: {kind: value, got: {"0": [[[[0.0, 2.0, 1.0]], [[0.0, 0.0, 3.0]]]]}}
