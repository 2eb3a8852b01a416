title: torch.tensor cannot be exported when its data is passed by keyword
notes: >-
  torch/_export/non_strict_utils.py looks for symbolic sizes in the first positional argument.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(x):
        return x + torch.tensor(data=[1.0, 2.0])
inputs: {x: [1.0, 4.0]}
expect: {"0": [2.0, 6.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: export
      message: 'IndexError: tuple index out of range'
