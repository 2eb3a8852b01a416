title: Bilinear interpolation by a factor that gives no whole size samples the wrong places
notes: >-
  PyTorch steps by 1 / scale_factor, and the delegate by the ratio of the sizes, here 3 / 4. The runtime's own kernel is
  right.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.interpolate(x, scale_factor=1.5, mode="bilinear")
inputs:
  x: [[[[0.0, 1.0, 2.0]]]]
expect:
  "0": [[[[0.0, 0.5, 1.166667, 1.833333]]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    symptom: {kind: value, got: {"0": [[[[0.0, 0.625, 1.375, 2.0]]]]}}
