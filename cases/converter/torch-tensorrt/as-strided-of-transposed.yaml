title: as_strided of a transposed tensor reads the transposed order
tags: [unreported]
notes: >-
  The strides count in the storage, which a transpose leaves as it is. The converter flattens its input and gathers from
  that. No upstream report was found.
model:
  torch: |
    def forward(x):
        return x.t().as_strided((4,), (1,))
inputs:
  x: {dtype: float32, shape: [2, 2], fill: arange}
expect:
  "0": [0.0, 1.0, 2.0, 3.0]
backends: [torch-tensorrt]
bugs:
  - symptom: {kind: value, got: {"0": [0, 2, 1, 3]}}
