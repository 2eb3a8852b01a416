title: The bfloat16 variance of 768 ones is 0.17
notes: >-
  The kernel sums for the mean in bfloat16, and gets a third.
tags: [unreported]
model:
  torch: |
    def forward(x):
        return x.var(-1)
inputs:
  x: {dtype: bfloat16, shape: [1, 768], fill: 1}
expect:
  "0": {dtype: bfloat16, data: [0.0]}
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom: {kind: value, got: {"0": {dtype: bfloat16, data: [0.1669922]}}}
