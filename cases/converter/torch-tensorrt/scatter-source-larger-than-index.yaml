title: scatter with a source larger than its index is not cut to the index
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x, i, v):
        return x.scatter(1, i, v)
inputs:
  x: {dtype: float32, shape: [2, 4], fill: arange}
  i: {dtype: int64, shape: [2, 1], fill: arange}
  v: {dtype: float32, shape: [2, 3], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: build
      message: 'scatter_scatter_layer\]: dimensions not compatible'
