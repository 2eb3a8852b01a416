title: index_put with a column of indices against a row of indices cannot be converted
source: https://github.com/pytorch/TensorRT/pull/4143
notes: >-
  A missing feature: the converter was written for 1-D indices, and the source adds the others. 2.8.0 fails on it too,
  with a reshape error.
tags: [not-a-bug]
model:
  torch: |
    def forward(x, i, j, v):
        return x.index_put((i, j), v)
inputs:
  x: [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
  i: [[0], [2]]
  j: [[1, 2]]
  v: [[1.0, 2.0], [3.0, 4.0]]
expect:
  "0": [[0.0, 1.0, 2.0], [0.0, 0.0, 0.0], [0.0, 3.0, 4.0]]
backends: [torch-tensorrt]
bugs:
  - introduced: 2.9.0
    fixed: 2.12.0
    requires: [tensorrt-rtx==1.4.0.76]
    symptom:
      kind: error
      stage: convert
      message: 'expand called with 2-dimensional shape'
