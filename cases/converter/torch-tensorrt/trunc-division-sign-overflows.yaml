title: Truncating division of large int32 values has the wrong sign
tags: [unreported]
notes: >-
  The converter takes the sign from the product of the operands, which overflows. fmod and remainder are built on it. No
  upstream report was found.
model:
  torch: |
    import torch

    def forward(x, y):
        return torch.div(x, y, rounding_mode="trunc")
inputs:
  x: {dtype: int32, data: [100000, 7]}
  y: {dtype: int32, data: [30000, 2]}
expect:
  "0": {data: [3, 3], dtype: int32}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": {dtype: int32, shape: [2], data: [-3, 3]}}}
