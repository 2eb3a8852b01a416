title: Shifting a uint8 tensor gives int8
notes: >-
  This is how int4 weights are unpacked. The result is cast to the signed type of the same width, whatever the input's
  type; a left shift does the same.
tags: [unreported]
model:
  torch: |
    def forward(packed):
        return packed >> 4
inputs:
  packed: {dtype: uint8, data: [200, 17]}
expect:
  "0": {dtype: uint8, data: [12, 1]}
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: dtype, got: {"0": {dtype: int8, data: [12, 1]}}}
