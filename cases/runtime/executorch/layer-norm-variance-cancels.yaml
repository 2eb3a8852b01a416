title: Layer norm is 224 times too large on values that are large beside their spread
notes: >-
  For rows of under 256 elements, the variance is the mean of the squares less the square of the mean, in float32. Here
  that is 0; where it is below -eps, the output is NaN. Each square is exact, so a fused multiply-add gives the same
  answer.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.layer_norm(x, [4])
inputs:
  x: [[3999.0, 4000.0, 4000.0, 4001.0]]
expect:
  "0": [[-1.414199, 0.0, 0.0, 1.414199]]
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom: {kind: value, got: {"0": [[-316.2278, 0.0, 0.0, 316.2278]]}}
