title: A Python integer beside an int64 tensor is first made an int32, and overflows
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x):
        return x + 2**40
inputs:
  x: {dtype: int64, shape: [2], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'cannot be converted to type int32 without overflow'
