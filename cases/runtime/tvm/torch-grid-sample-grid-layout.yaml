title: grid_sample reads its grid as if the coordinates were on axis 1
notes: >-
  The kernel takes a grid of shape [N, 2, H, W]. The ONNX frontend transposes the grid for it, and the PyTorch frontend
  does not. RT-DETR meets it at fixed sizes, in its deformable attention. Its grid is not 2 by 2, so the result has the
  wrong shape, and the import fails at a later `view`.
tags: [architecture, unreported]
model:
  torch: |
    import torch

    def forward(x, grid):
        return torch.nn.functional.grid_sample(x, grid, align_corners=True)
inputs:
  x: [[[[1.0, 2.0], [3.0, 4.0]]]]
  grid: [[[[-1.0, -1.0], [1.0, -1.0]], [[-1.0, 1.0], [1.0, 1.0]]]]
expect:
  "0": [[[[1.0, 2.0], [3.0, 4.0]]]]
backends: [tvm]
bugs:
  - first_seen: 0.25.0
    symptom: {kind: value, got: {"0": [1, 3, 4, 3]}}
