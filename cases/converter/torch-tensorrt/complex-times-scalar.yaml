title: A complex tensor times a Python number breaks the complex rewrite
source: https://github.com/pytorch/TensorRT/pull/4119
tags: [not-a-bug]
notes: >-
  A missing feature: the rewrite knew only the product of two complex tensors, and the source adds the rest.
model:
  torch: |
    import torch

    def forward(x):
        return torch.view_as_real(torch.view_as_complex(x) * 2)
inputs:
  x: [[1.0, 2.0], [3.0, 4.0]]
expect:
  "0": [[2.0, 4.0], [6.0, 8.0]]
backends: [torch-tensorrt]
bugs:
  - fixed: 2.12.0
    requires: [tensorrt-rtx==1.4.0.76]
    symptom:
      kind: error
      stage: convert
      message: '''int'' object has no attribute ''op'''
