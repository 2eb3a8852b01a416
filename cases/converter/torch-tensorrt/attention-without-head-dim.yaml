title: Attention on 3-D inputs passes the validator and fails in the converter
tags: [transformer, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.scaled_dot_product_attention(x, x, x)
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float16, shape: [2, n, 8], fill: normal, seed: 0}
backends: [torch-tensorrt]
bugs:
  - introduced: 2.12.0
    symptom:
      kind: error
      message: 'queryDims\.nbDims == 4|Query tensor must be 4D'
