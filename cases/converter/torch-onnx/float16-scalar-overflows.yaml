title: A Python number beyond the range of float16 becomes infinity before it multiplies a float16 mask
notes: >-
  PyTorch multiplies in float32 and then rounds, so 0 * -1e9 is 0. The exporter rounds the number first, and 0 * -inf is
  NaN at every position that the mask keeps.
tags: [unreported]
model:
  torch: |
    def forward(scores, mask):
        return (scores + (1 - mask) * -1e9).softmax(-1)
inputs:
  scores: {dtype: float16, data: [1.0, 1.0, 3.0]}
  mask: {dtype: float16, data: [1.0, 1.0, 0.0]}
expect:
  "0": {dtype: float16, data: [0.5, 0.5, 0.0]}
backends: [torch-onnx]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": {dtype: float16, data: [.nan, .nan, .nan]}}}
