title: full of a dynamic shape with the value True is boolean whatever dtype is asked for
tags: [dynamic-shape, unreported]
notes: >-
  The matmul is there because each output is cast to its expected type, which hides the wrong one. No upstream report
  was found.
model:
  torch: |
    import torch

    def forward(x):
        return torch.full((x.shape[0],), True, dtype=torch.float32) @ x
dims:
  n: [2, 4, 8]
inputs:
  x: {dtype: float32, shape: [n], fill: arange}
cpu_only: the model makes a tensor there
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      message: 'first input has type Bool'
