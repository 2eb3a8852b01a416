title: A real tensor added to a complex one is broadcast over its real and imaginary parts
source: https://github.com/pytorch/TensorRT/pull/4430
notes: >-
  The rewrite leaves a sum of two tensors as it is, though only one has gained an axis of two parts. From 2.14,
  PyTorch's decomposition takes its place by default. The fault of complex-add-ignores-alpha is in the branch for a
  number. The same change mends product-of-two-masks, in a converter.
model:
  torch: |
    import torch

    def forward(x, r):
        z = torch.view_as_complex(x)
        return torch.view_as_real(z + r)
inputs:
  x: [[1.0, 2.0], [3.0, -1.0]]
  r: [10.0, 20.0]
expect:
  "0": [[11.0, 2.0], [23.0, -1.0]]
backends: [torch-tensorrt]
bugs:
  - introduced: 2.12.0
    fixed: 2.14.0
    symptom: {kind: value, got: {"0": [11, 22, 13, 19]}}
