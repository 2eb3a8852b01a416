title: math.pow of two ints gives an int under export, so an integer tensor times it is not promoted
notes: >-
  torch/_export/non_strict_utils.py replaces math.pow with the ** operator while it traces.
tags: [unreported]
model:
  torch: |
    import math


    def forward(x):
        return x * math.pow(2, 3)
inputs: {x: [0, 1, 2]}
expect: {"0": [0.0, 8.0, 16.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: dtype, got: {"0": {dtype: int64, data: [0, 8, 16]}}}
