title: arange from a dynamic size mixes an int32 start with an int64 step
tags: [unreported]
notes: >-
  Earlier releases fail on the rank of the start. No upstream report was found.
model:
  torch: |
    import torch

    def forward(x):
        return torch.arange(x.shape[0], 2 * x.shape[0]) + x
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float32, shape: [n], fill: normal, seed: 0}
backends: [torch-tensorrt]
bugs:
  - introduced: 2.14.0
    symptom:
      kind: error
      stage: convert
      message: '`alpha` and `beta` must have the same type'
