title: A bfloat16 cumsum of ones stops at 256
notes: >-
  Each element is added to the last rounded output. PyTorch keeps the running sum in float32.
tags: [unreported]
model:
  torch: |
    def forward(x):
        return x.cumsum(0)[-1]
inputs:
  x: {dtype: bfloat16, shape: [512], fill: 1}
expect:
  "0": {dtype: bfloat16, data: 512.0}
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom: {kind: value, got: {"0": {dtype: bfloat16, data: 256.0}}}
