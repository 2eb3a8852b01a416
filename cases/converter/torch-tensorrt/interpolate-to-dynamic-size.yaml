title: interpolate to the dynamic size of another tensor cannot be converted
source: https://github.com/pytorch/TensorRT/pull/3841
tags: [dynamic-shape]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, y):
        return F.interpolate(x, size=y.shape[2:])
dims:
  n: [1, 4, 8]
  m: [1, 3, 6]
inputs:
  x: {dtype: float32, shape: [1, 1, 2, 2], fill: normal, seed: 0}
  y: {dtype: float32, shape: [1, 1, n, m], fill: normal, seed: 1}
backends: [torch-tensorrt]
bugs:
  - fixed: 2.10.0
    symptom:
      kind: error
      stage: convert
      message: '(?s)incompatible function arguments.*IResizeLayer'
