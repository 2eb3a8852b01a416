title: cat truncates a float constant to integers
source: https://github.com/pytorch/TensorRT/pull/4059
notes: >-
  The converter makes every constant operand an int32, as if it were part of a shape. The fault of
  cat-flattens-constant, which the same change mends, is in the shape that it gives them.
model:
  torch: |
    import torch

    def forward(x):
        return torch.cat([x, torch.tensor([0.5, 1.5])])
inputs:
  x: [7.0, 8.0]
expect:
  "0": [7.0, 8.0, 0.5, 1.5]
cpu_only: the model makes a tensor there
backends: [torch-tensorrt]
bugs:
  - introduced: 2.10.0
    fixed: 2.11.0
    symptom: {kind: value, got: {"0": [7, 8, 0, 1]}}
