title: A buffer that is a conjugate view loses its conjugation when the program is saved
notes: >-
  torch/export/pt2_archive/_package.py writes the raw storage, and not the conjugate bit.
tags: [unreported]
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("w", torch.tensor([1 + 2j, 3 + 4j]).conj())

        def forward(self, x):
            return (x * self.w).imag
inputs: {x: [1.0, 4.0]}
expect: {"0": [-2.0, -16.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [2, 16]}}
