title: acosh of a complex number with a negative real part has the wrong sign
source: https://github.com/pytorch/TensorRT/pull/4301
notes: >-
  The rewrite takes the root of z * z - 1, where the principal value needs the roots of z + 1 and z - 1. From 2.14,
  PyTorch's decomposition takes its place by default, and makes the same mistake. partition is for that release, which
  has no converter for its hypot.
model:
  torch: |
    import torch

    def forward(x):
        z = torch.view_as_complex(x)
        return torch.view_as_real(torch.acosh(z))
inputs:
  x: [[-2.0, 1.0], [2.0, 1.0]]
expect:
  "0": [[1.469352, 2.634236], [1.469352, 0.5073563]]
backends: [torch-tensorrt: {partition: true}]
bugs:
  - introduced: 2.12.0
    fixed: 2.12.1
    symptom: {kind: value, got: {"0": [-1.4693514, -2.6342363, 1.469352, 0.5073563]}}
  - introduced: 2.14.0
    symptom: {kind: value, got: {"0": [-1.4693514, -2.6342363, 1.469352, 0.5073563]}}
