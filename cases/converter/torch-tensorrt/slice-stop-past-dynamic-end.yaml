title: A slice stop past the end of a dynamic dimension is not clamped
source:
  - https://github.com/pytorch/TensorRT/issues/4607
  - https://github.com/pytorch/TensorRT/pull/4632
tags: [dynamic-shape]
model:
  torch: |
    def forward(x):
        return x[1:100] + 1
dims:
  k: [5, 6, 8]
inputs:
  x: {dtype: float32, shape: [k], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: build
      message: 'slice_1\]: ISliceLayer has out of bounds access'
