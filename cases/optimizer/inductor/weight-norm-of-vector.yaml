title: weight_norm of a 1-d weight divides by the norm of the whole vector
source: https://github.com/pytorch/pytorch/pull/191141
notes: >-
  The decomposition reduces over no dimensions, which means all of them. The pull request describes this among its
  additional defects. Since 2.15.0, _weight_norm_interface in torch/_decomp/decompositions.py takes the absolute value
  of a 1-d weight.
model:
  torch: |
    import torch

    from torch.nn.utils.parametrizations import weight_norm

    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.act = torch.nn.PReLU(2)
            self.act.weight.data = torch.tensor([3.0, 4.0])
            weight_norm(self.act)

        def forward(self, x):
            return self.act(x)
inputs:
  x: [[-1.0, -1.0]]
expect:
  "0": [[-3.0, -4.0]]
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: value, got: {"0": [[-1.8, -3.2]]}}
