title: A float16 arange up to a dynamic size asks the fill layer for a type that it lacks
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    import torch

    def forward(x):
        return torch.arange(x.shape[0], dtype=torch.float16) + x
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float16, shape: [n], fill: normal, seed: 0}
cpu_only: the model makes a tensor there
backends: [torch-tensorrt]
bugs:
  - introduced: 2.14.0
    symptom:
      kind: error
      stage: convert
      message: 'kLINSPACE only supports `output` type'
