title: Two clones of one tensor are returned as the same tensor
tags: [unreported]
notes: >-
  Since 2.16.0, remove_noop_ops in torch/_inductor/fx_passes/post_grad.py keeps a copy whose source already backs an
  output.
model:
  torch: |
    def forward(x):
        y = x + 1
        return y.clone(), y.clone()

    def drive(model, x):
        first, second = model(x)
        first.zero_()
        return second
inputs:
  x: [0.0, 1.0, 2.0]
expect:
  "0": [1.0, 2.0, 3.0]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: value, got: {"0": [0.0, 0.0, 0.0]}}
