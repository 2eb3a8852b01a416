title: Expanding a dynamic shape to a higher rank cannot be converted for a strongly typed network
source: https://github.com/pytorch/TensorRT/pull/3563
notes: >-
  The exception is an unrelated "__len__() should return >= 0"; the real message is only in TensorRT's log. The bug is
  that of expand-with-dynamic-dim.
tags: [dynamic-shape, variant]
model:
  torch: |
    def forward(x):
        return x.expand(2, -1, -1)
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float32, shape: [n, 40], fill: arange}
backends: [torch-tensorrt]
bugs:
  - fixed: 2.9.0
    requires: [tensorrt-rtx==1.4.0.76]
    symptom:
      kind: error
      stage: convert
      message: setOutputType cannot be called for a strongly typed network
