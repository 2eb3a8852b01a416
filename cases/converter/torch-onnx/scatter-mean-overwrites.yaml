title: scatter_reduce with "mean" keeps one of the values in place of their mean
source: https://github.com/microsoft/onnxscript/pull/2829
notes: >-
  The reduction is exported as "none", without a warning. Token merging and graph networks pool this way. The source is
  a fix that has not been released.
model:
  torch: |
    import torch

    def forward(x, group):
        return torch.zeros(2).scatter_reduce(0, group, x, "mean", include_self=False)
inputs:
  x: [1.0, 3.0, 5.0]
  group: [0, 0, 1]
expect:
  "0": [2.0, 5.0]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": [3.0, 5.0]}}
