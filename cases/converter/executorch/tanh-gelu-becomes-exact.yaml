title: GELU with approximate="tanh" is delegated as the exact GELU
source: https://github.com/pytorch/executorch/pull/22851
notes: >-
  The visitor ignores the keyword. GPT-2 and Gemma use this form.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.gelu(x, approximate="tanh")
inputs:
  x: [-3.0, -2.5, 1.0]
expect:
  "0": [-0.003637433, -0.0150843, 0.841192]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom: {kind: value, got: {"0": [-0.004049599, -0.01552418, 0.8413447]}}
