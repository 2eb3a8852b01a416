title: An add that is fused with a matmul loses its alpha
tags: [unreported]
notes: >-
  Since 2.15.0, torch/_inductor/pattern_matcher.py refuses a node that sets a keyword which the pattern does not
  declare. The rule of cumsum-of-constant-ignores-dtype also drops a keyword, and was mended by itself a release
  earlier.
model:
  torch: |
    import torch

    def forward(b, x, y):
        return torch.add(b, x @ y, alpha=2)
inputs:
  b: [[0.0, 1.0], [2.0, 3.0]]
  x: [[0.0, 1.0], [2.0, 3.0]]
  y: [[-2.0, 5.0], [1.0, -3.0]]
expect:
  "0": [[2.0, -5.0], [0.0, 5.0]]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: value, got: {"0": [[1.0, -2.0], [1.0, 4.0]]}}
