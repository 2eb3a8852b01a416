title: conv_transpose2d drops an output_padding that is larger than its padding
tags: [unreported]
notes: >-
  The converter sets a negative post-padding, which TensorRT only logs as an error. No upstream report was found.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, w):
        return F.conv_transpose2d(x, w, stride=2, output_padding=1)
inputs:
  x: {dtype: float32, shape: [1, 1, 2, 2], fill: arange}
  w: {dtype: float32, shape: [1, 1, 2, 2], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: shape, got: {"0": {dtype: float32, shape: [1, 1, 4, 4]}}}
