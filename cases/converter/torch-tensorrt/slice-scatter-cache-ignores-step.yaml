title: slice_scatter along the third of four dimensions ignores its step
source: https://github.com/pytorch/TensorRT/pull/4550
notes: >-
  The converter takes it for an update of a key-value cache, whose layer writes to consecutive positions. The source of
  2.15.0 mends it, but that release is not published for TensorRT-RTX.
model:
  torch: |
    import torch

    def forward(x, v):
        return torch.slice_scatter(x, v, 2, 0, 4, 2)
inputs:
  x: {dtype: float32, shape: [1, 1, 4, 1], fill: 0}
  v: [[[[1.0], [2.0]]]]
expect:
  "0": [[[[1.0], [0.0], [2.0], [0.0]]]]
backends: [torch-tensorrt]
bugs:
  - introduced: 2.14.0
    symptom: {kind: value, got: {"0": [1, 2, 0, 0]}}
