title: The cumsum of a tensor that is filled with a dynamic size does not compile
source:
  - https://github.com/pytorch/pytorch/issues/193876
  - https://github.com/pytorch/pytorch/pull/193959
tags: [dynamic-shape]
model:
  torch: |
    import torch

    def forward(x):
        return torch.full((3,), x.shape[0]).cumsum(0)
inputs:
  x: [0.0, 1.0, 2.0, 3.0]
expect:
  "0": [4, 8, 12]
backends:
  - inductor: {dynamic: true}
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: error, stage: build, message: 'for \*: ''FakeTensor'' and ''Node''|a real number, not ''Node'''}
