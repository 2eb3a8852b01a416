title: A complex tensor times itself squares its real and imaginary parts
source: https://github.com/pytorch/TensorRT/pull/4119
notes: >-
  The rewrite looks for mul(x, y) with a pattern that does not match one operand given twice, so a plain product of the
  pairs is left. In complex-product-dynamic-length the pattern matches.
model:
  torch: |
    import torch

    def forward(x):
        z = torch.view_as_complex(x)
        return torch.view_as_real(z * z)
inputs:
  x: [[1.0, 2.0], [3.0, -1.0]]
expect:
  "0": [[-3.0, 4.0], [8.0, -6.0]]
backends: [torch-tensorrt]
bugs:
  - fixed: 2.12.0
    symptom: {kind: value, got: {"0": [1, 4, 9, 1]}}
