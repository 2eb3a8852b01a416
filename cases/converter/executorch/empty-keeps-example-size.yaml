title: torch.empty with a dynamic size keeps the size of the example, and other sizes fail
notes: >-
  The schema of _empty_dim_order takes int[] where it needs SymInt[], so the lowering fixes the size at 3. A smaller
  input then fails in that kernel, and a larger one is over the input's bound.
tags: [dynamic-shape, unreported]
model:
  torch: |
    import torch

    def forward(x):
        y = torch.empty(x.shape[0], 2)
        y[:, 0] = x
        y[:, 1] = -x
        return y
dims: {t: [2, 3, 4]}
inputs:
  x: {dtype: float32, shape: [t], fill: arange}
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom:
      - kind: error
        stage: run
        call: 1
        message: Attempted to resize a static tensor.*_empty_dim_order
      - kind: error
        stage: run
        call: 3
        message: Attempted to resize a bounded tensor with a maximum capacity of 3 elements to 4
