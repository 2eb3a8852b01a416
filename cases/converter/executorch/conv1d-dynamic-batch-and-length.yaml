title: Conv1d with a dynamic batch and a dynamic length aborts the lowering
source: https://github.com/pytorch/executorch/pull/2976
notes: >-
  A missing feature: the delegate says that the reshapes around a Conv1d can have only one dynamic size, as does the
  source. In mask-unsqueezed-with-two-dynamic-sizes, the partitioner takes an unsqueeze of the model itself.
tags: [dynamic-shape, not-a-bug]
model:
  torch: |
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.conv = nn.Conv1d(1, 1, 1, bias=False)
            nn.init.ones_(self.conv.weight)

        def forward(self, x):
            return self.conv(x)
dims: {b: [1, 2, 3], t: [2, 3, 4]}
inputs:
  x: {dtype: float32, shape: [b, 1, t], fill: arange}
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom:
      kind: error
      stage: convert
      message: XNNPACK reshape only supports 1 dynamic dimension
