title: scalar_tensor of a dynamic size is int32 whatever dtype is asked for
tags: [dynamic-shape, unreported]
notes: >-
  The converter applies dtype only to a constant. The matmul is there because each output is cast to its expected type,
  which hides the wrong one. No upstream report was found.
model:
  torch: |
    import torch

    def forward(x, y):
        return torch.scalar_tensor(x.shape[0], dtype=torch.float32).expand(x.shape[0]) @ y
dims:
  n: [2, 4, 8]
inputs:
  x: {dtype: float32, shape: [n], fill: arange}
  y: {dtype: float32, shape: [n, n], fill: arange}
cpu_only: the model makes a tensor there
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      message: 'matmul\]: first input has type Int32'
