title: repeat with a dynamic dimension cannot be converted for a strongly typed network
source: https://github.com/pytorch/TensorRT/pull/3563
tags: [dynamic-shape]
notes: >-
  repeat is lowered to expand, whose converter sets a layer's output type. A static shape converts. The
  exception is an unrelated "__len__() should return >= 0"; the real message is only in TensorRT's log.
model:
  torch: |
    def forward(x):
        return x.unsqueeze(1).repeat(1, 1, 2).unsqueeze(0)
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
