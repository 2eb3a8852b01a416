title: slice_scatter with no end takes a dynamic size of -1 for its end
tags: [dynamic-shape, unreported]
notes: >-
  The sizes are even, since the dynamic arange of 2.13 leaves out its last element for an odd one, which is a bug of
  its own. No upstream report was found.
model:
  torch: |
    import torch

    def forward(x):
        return torch.slice_scatter(x, x[::2] * 2, 0, step=2)
dims:
  k: [6, 8, 10]
inputs:
  x: {dtype: float32, shape: [k, 3], fill: arange}
backends: [torch-tensorrt]
bugs:
  - introduced: 2.14.0
    symptom:
      kind: error
      stage: build
      message: 'fallback_scatter.*dimensions not compatible for Scatter elements'
