title: interpolate to a dynamic size cannot be converted when the batch is dynamic too
tags: [dynamic-shape, unreported, variant]
notes: >-
  The bug of interpolate-to-dynamic-size: a size that is a tensor is taken for a number. That case's fix covers only the
  branch for a static batch. No upstream report was found.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, y):
        return F.interpolate(x, size=y.shape[2:])
dims:
  n: [1, 4, 8]
  m: [1, 3, 6]
inputs:
  x: {dtype: float32, shape: [n, 1, 2, 2], fill: normal, seed: 0}
  y: {dtype: float32, shape: [1, 1, m, 3], fill: normal, seed: 1}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: '(?s)int\(\) argument must be .*ITensor.*upsample'
