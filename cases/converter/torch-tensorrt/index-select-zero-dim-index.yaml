title: index_select with a 0-d index drops the dimension
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x, i):
        return x.index_select(0, i)
inputs:
  x: {dtype: float32, shape: [3, 4], fill: arange}
  i: {dtype: int64, shape: [], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: shape, got: {"0": {dtype: float32, shape: [4]}}}
