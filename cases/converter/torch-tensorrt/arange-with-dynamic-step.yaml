title: arange with a dynamic size as its step gives the fill layer a start and a step of different types
source: https://github.com/pytorch/TensorRT/pull/4626
tags: [dynamic-shape]
notes: >-
  Each size divides 20. With any other, 2.13 leaves out the last element, which is a bug of its own.
model:
  torch: |
    import torch

    def forward(x):
        return torch.arange(0, 20, x.shape[0])
dims:
  n: [2, 4, 10]
inputs:
  x: {dtype: float32, shape: [n], fill: arange}
cpu_only: the model makes a tensor there
backends: [torch-tensorrt]
bugs:
  - introduced: 2.14.0
    symptom:
      kind: error
      stage: convert
      message: '`alpha` is of type Int64 but `beta` is of type Int32'
