title: A graph that was compiled for the float 0.0 is used again for -0.0
source: https://github.com/pytorch/pytorch/pull/192604
model:
  torch: |
    import torch

    def forward(x, sign):
        return torch.copysign(x, sign)
calls:
  - inputs: {x: [1.0, 2.0], sign: {value: 0.0}}
    expect: {"0": [1.0, 2.0]}
  - inputs: {x: [1.0, 2.0], sign: {value: -0.0}}
    expect: {"0": [-1.0, -2.0]}
backends:
  - inductor: {backend: eager}
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: value, call: 2, got: {"0": [1.0, 2.0]}}
