title: Concatenating float16 with float32 is rejected as a violation of the specification
notes: >-
  RemoveMixedTypeOperators adds the casts that promotion implies for other operators, but not for cat. It does not need
  the delegate.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(x, y):
        return torch.cat([x, y])
inputs:
  x: {dtype: float16, data: [1.0, 2.0]}
  y: [3.0, 4.0]
expect:
  "0": [1.0, 2.0, 3.0, 4.0]
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom:
      kind: error
      stage: convert
      message: taking Tensor inputs with mismatched dtypes
