title: avg_pool2d ignores divisor_override
notes: >-
  A divisor of 1 is how PyTorch spells sum pooling. aten_avg_pool2d takes the argument, does not use it, and says
  nothing.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.avg_pool2d(x, 2, divisor_override=1)
inputs:
  x: [[[[1.0, 2.0], [3.0, 6.0]]]]
expect:
  "0": [[[[12.0]]]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": [[[[3.0]]]]}}
