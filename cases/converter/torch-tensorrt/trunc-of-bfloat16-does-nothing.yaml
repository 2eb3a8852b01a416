title: trunc of a bfloat16 tensor returns it unchanged
tags: [unreported]
notes: >-
  The converter takes every type but float16 and float32 for an integer. No upstream report was found.
model:
  torch: |
    import torch

    def forward(x):
        return torch.trunc(x)
inputs:
  x: {dtype: bfloat16, data: [1.5, -2.75]}
expect:
  "0": {data: [1.0, -2.0], dtype: bfloat16}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": {dtype: bfloat16, shape: [2], data: [1.5, -2.75]}}}
