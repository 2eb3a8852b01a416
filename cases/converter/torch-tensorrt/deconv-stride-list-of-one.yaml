title: conv_transpose2d ignores a stride that is a list of one number
tags: [unreported]
notes: >-
  The converter of conv2d repeats such a list. No upstream report was found.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, w):
        return F.conv_transpose2d(x, w, stride=[2])
inputs:
  x: {dtype: float32, shape: [1, 1, 2, 2], fill: arange}
  w: {dtype: float32, shape: [1, 1, 2, 2], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: shape, got: {"0": {dtype: float32, shape: [1, 1, 3, 3]}}}
