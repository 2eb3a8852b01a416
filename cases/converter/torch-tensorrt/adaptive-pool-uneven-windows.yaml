title: adaptive_avg_pool2d averages the wrong windows when the output size does not divide the input size
tags: [unreported]
notes: >-
  The converter makes one pooling layer, with a fixed window and stride. PyTorch's windows here have 2, 3 and 2
  elements. A comment in issue 2611 mentions wrong values while the converter was being written. No upstream report
  was found.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.adaptive_avg_pool2d(x, (1, 3))
inputs:
  x: {dtype: float32, shape: [1, 1, 1, 5], fill: arange}
expect:
  "0": [[[[0.5, 2.0, 3.5]]]]
backends: [torch-tensorrt]
bugs:
  - symptom: {kind: value, got: {"0": [1, 2, 3]}}
