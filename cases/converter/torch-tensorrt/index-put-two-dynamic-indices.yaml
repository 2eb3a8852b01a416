title: index_put with two indices of dynamic length cannot be converted
source: https://github.com/pytorch/TensorRT/pull/4143
tags: [dynamic-shape]
notes: Two layers get one name. The fault of index-put-columns is in the layout of the values.
model:
  torch: |
    def forward(x, i, v):
        return x.index_put((i, i), v)
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float32, shape: [8, 8], fill: normal, seed: 0}
  i: {dtype: int64, shape: [n], fill: arange}
  v: {dtype: float32, shape: [n], fill: normal, seed: 2}
backends: [torch-tensorrt]
bugs:
  - introduced: 2.9.0
    fixed: 2.12.0
    requires: [tensorrt-rtx==1.4.0.76]
    symptom:
      kind: error
      stage: convert
      message: 'idx_shape_dim_0_shape\] as the new name is already in use'
