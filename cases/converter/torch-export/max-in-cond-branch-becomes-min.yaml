title: The builtin max of a size is exported as min inside a branch of torch.cond
notes: >-
  Non-strict export replaces max and min with one helper, in torch/_export/non_strict_utils.py, which tells them apart
  by comparing a function with torch.maximum. Inside a branch, which Dynamo traces with symbolic sizes even for a static
  export, the graph gets sym_min.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(x):
        return torch.cond(x.sum() > 0, lambda t: t * max(t.shape[0], 3), torch.neg, (x,))
inputs: {x: [1.0, 4.0, 7.0, 3.0]}
expect: {"0": [4.0, 16.0, 28.0, 12.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [3, 12, 21, 9]}}
