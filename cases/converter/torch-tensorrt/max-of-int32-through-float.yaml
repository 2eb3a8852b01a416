title: max of an int32 tensor is rounded to a float32
tags: [unreported]
notes: >-
  The reductions cast int32 to float32, which has 24 bits. The comparison keeps the type of the output the same in every
  release. The cast of negated-int32-becomes-float is in another converter. No upstream report was found.
model:
  torch: |
    def forward(x):
        return x == x.max()
inputs:
  x: {dtype: int32, data: [16777216, 16777217]}
expect:
  "0": {dtype: bool, data: [false, true]}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": {dtype: bool, shape: [2], data: [true, true]}}}
