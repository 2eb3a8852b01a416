title: fmod of an arange that starts below zero has the sign of the divisor
tags: [unreported]
notes: >-
  SymPyOps.mod in torch/_inductor/index_propagation.py makes a ModularIndexing, whose simplification holds only for a
  dividend that is not negative.
model:
  torch: |
    import torch

    def forward(x):
        return (torch.arange(5) - 3).fmod(3) * x
inputs:
  x: [1, 1, 1, 1, 1]
expect:
  "0": [0, -2, -1, 0, 1]
cpu_only: the model makes a tensor there
backends: [inductor]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [0, 1, 2, 0, 1]}}
