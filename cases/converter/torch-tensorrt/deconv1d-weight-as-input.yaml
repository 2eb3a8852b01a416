title: conv_transpose1d with its weight as an input gives TensorRT a 1-D kernel
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, w):
        return F.conv_transpose1d(x, w)
inputs:
  x: [[[1.0, 2.0]]]
  w: [[[1.0, 3.0]]]
expect:
  "0": [[[1.0, 5.0, 6.0]]]
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: '\(kernelSize\)\.nbDims == 2'
