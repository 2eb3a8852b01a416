title: batch_norm of float16 with constant float32 statistics cannot make its scale layer
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    import torch
    import torch.nn.functional as F

    def forward(x):
        return F.batch_norm(x, torch.zeros(3), torch.ones(3))
inputs:
  x: {dtype: float16, shape: [2, 3, 2, 2], fill: arange}
cpu_only: the model makes a tensor there
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'scale\.type == shift\.type && shift\.type == power\.type'
