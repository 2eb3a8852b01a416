title: sum ignores its dtype argument
tags: [unreported]
notes: >-
  The matmul is there because each output is cast to its expected type, which hides the wrong one. No upstream report
  was found.
model:
  torch: |
    import torch

    def forward(x, y):
        return x.sum(1, dtype=torch.float32) @ y
inputs:
  x: {dtype: float16, shape: [2, 3], fill: arange}
  y: {dtype: float32, shape: [2, 2], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      message: '`A` is of type Half and `B` is of type Float'
