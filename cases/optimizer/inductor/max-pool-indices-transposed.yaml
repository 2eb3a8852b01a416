title: Max pooling of a transposed input returns the index of the mirrored place in a large window
source:
  - https://github.com/pytorch/pytorch/issues/197434
  - https://github.com/pytorch/pytorch/pull/197596
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.max_pool2d(x.transpose(1, 2), 6, return_indices=True)[1]
inputs:
  x: [[[0.0, 0.0, 0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]]
expect:
  "0": [[[24]]]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: value, got: {"0": [[[4]]]}}
