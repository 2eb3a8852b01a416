title: A traced aten::copy gives the destination's old values
source: https://github.com/openvinotoolkit/openvino/pull/23711
notes: The pull request fixed this for FX graphs, in 2024.1, and not for traced ones. No report of this form was found.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(old, new):
        return torch.ops.aten.copy.default(old, new) - old
inputs:
  old: [1.0, 2.0]
  new: [5.0, 9.0]
expect:
  "0": [4.0, 7.0]
backends:
  - openvino: {trace: true}
bugs:
  - symptom: {kind: value, got: {"0": [0, 0]}}
