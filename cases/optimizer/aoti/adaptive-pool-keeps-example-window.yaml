title: Adaptive pooling over a dynamic height pools every input with the windows of the example
source: https://github.com/pytorch/pytorch/issues/150364
notes: >-
  Export keeps the height dynamic, lowering then fixes it, and neither the build nor the call says so. The report is of
  that silence, and reaches it by a custom pass.
tags: [dynamic-shape]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.adaptive_avg_pool2d(x, (2, 1))
dims: {n: [4, 4, 6]}
calls:
  - inputs: {x: [[[1.0], [4.0], [7.0], [3.0]]]}
    expect: {"0": [[[2.5], [5.0]]]}
  - inputs: {x: [[[1.0], [4.0], [7.0], [3.0], [6.0], [2.0]]]}
    expect: {"0": [[[4.0], [3.666667]]]}
backends: [aoti]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, call: 2, got: {"0": [[[2.5], [5.0]]]}}
