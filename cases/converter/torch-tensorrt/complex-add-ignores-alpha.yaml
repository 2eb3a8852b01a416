title: Adding a number to a complex tensor ignores alpha
source: https://github.com/pytorch/TensorRT/pull/4430
notes: >-
  The rewrite adds the number to the real part, and drops the keyword. From 2.14, PyTorch's decomposition takes its
  place by default. The same change mends product-of-two-masks, in a converter.
model:
  torch: |
    import torch

    def forward(x):
        z = torch.view_as_complex(x)
        return torch.view_as_real(torch.add(z, 1, alpha=3))
inputs:
  x: [[1.0, 2.0], [3.0, -1.0]]
expect:
  "0": [[4.0, 2.0], [6.0, -1.0]]
backends: [torch-tensorrt]
bugs:
  - introduced: 2.12.0
    fixed: 2.14.0
    symptom: {kind: value, got: {"0": [2, 2, 4, -1]}}
