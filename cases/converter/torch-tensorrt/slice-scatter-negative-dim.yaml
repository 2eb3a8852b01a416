title: slice_scatter along a negative dim fails in its decomposition
source: https://github.com/pytorch/TensorRT/pull/4251
notes: >-
  The source replaces the decomposition with a converter. Its shapes are static and its dim negative;
  slice-scatter-from-dynamic-start fails on the rank of a computed start.
model:
  torch: |
    import torch

    def forward(x, v):
        return torch.slice_scatter(x, v, -1, 0, 2)
inputs:
  x: [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
  v: [[1.0, 2.0], [3.0, 4.0]]
expect:
  "0": [[1.0, 2.0, 0.0], [3.0, 4.0, 0.0]]
backends: [torch-tensorrt]
bugs:
  - fixed: 2.14.0
    symptom:
      kind: error
      stage: convert
      message: 'shape ''\[1, 1\]'' is invalid for input of size 2'
