title: Layer norm of 768 bfloat16 features gives -632 for -1
notes: >-
  Rows of 256 elements or more take the vectorized kernel, whose UpdateMomentsVec loads the bfloat16 bytes as float32
  without converting them. Each pair (1, 3) is read as one 3.004, so the variance is 0. layer-norm-variance-cancels is
  in the scalar kernel.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.layer_norm(x.repeat(1, 384), [768])[:, :2]
inputs:
  x: {dtype: bfloat16, data: [[1.0, 3.0]]}
expect:
  "0": {dtype: bfloat16, data: [[-1.0, 1.0]]}
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom: {kind: value, got: {"0": {dtype: bfloat16, data: [[-632.0, -1.226562]]}}}
