title: index_put spreads a row of values over the indices when it is as long as they are
tags: [unreported]
notes: >-
  The converter takes the first axis of the values whose size is the number of indices for the indexed one. In
  index-put-third-of-four-dims it leaves the axes as they are, and fails. The source of 2.15.0 mends it, but that
  release is not published for TensorRT-RTX. No upstream report was found.
model:
  torch: |
    def forward(x, i, v):
        y = x.clone()
        y[i] = v
        return y
inputs:
  x: {dtype: float32, shape: [3, 1, 2], fill: 0}
  i: {dtype: int64, data: [0, 2]}
  v: [1.0, 2.0]
expect:
  "0": [[[1.0, 2.0]], [[0.0, 0.0]], [[1.0, 2.0]]]
backends: [torch-tensorrt]
bugs:
  - symptom: {kind: value, got: {"0": [1, 1, 0, 0, 2, 2]}}
