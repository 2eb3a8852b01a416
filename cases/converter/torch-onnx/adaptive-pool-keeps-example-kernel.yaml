title: Adaptive pooling over a dynamic height is exported with the fixed kernel of the example
notes: >-
  Its decomposition, in torch/_decomp/decompositions.py, fixes the kernel after export has checked the sizes, and the
  model's input stays dynamic all the same. bucketize over a dynamic number of boundaries goes wrong likewise. In
  adaptive-pool-keeps-example-window it is AOTInductor that fixes a size and says nothing.
tags: [dynamic-shape, unreported]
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
backends:
  - torch-onnx: {dynamo: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: shape, call: 2, got: {"0": [[[2.5], [5.0], [4.0]]]}}
