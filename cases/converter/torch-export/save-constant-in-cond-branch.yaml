title: A tensor constant in a branch of torch.cond gives a program that the serializer calls invalid
notes: >-
  torch/_export/passes/lift_constants_pass.py lifts the constants of the main graph only.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(x):
        return torch.cond(x.sum() > 0, lambda t: t * torch.tensor(2.0), torch.neg, (x,))
inputs: {x: [1.0, 4.0]}
expect: {"0": [2.0, 8.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'getattr nodes containing tensors should not appear in the graph'
