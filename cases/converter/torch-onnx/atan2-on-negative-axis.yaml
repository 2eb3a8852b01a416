title: atan2 of zero and a negative number is -pi in place of pi
notes: >-
  The first and last bins of a real signal's spectrum have no imaginary part, so their phase meets this, through angle()
  too. legacy-atan2-at-origin is in the other exporter.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(imag, real):
        return torch.atan2(imag, real)
inputs:
  imag: [0.0, 1.0]
  real: [-1.0, 1.0]
expect:
  "0": [3.141593, 0.7853982]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": [-3.141593, 0.7853982]}}
