title: Causal attention with fewer queries than keys lets a query see later keys
tags: [transformer, unreported]
notes: >-
  Since pull request 4416 the converter aligns the mask to the lower right, and PyTorch aligns it to the upper left. The
  source of 2.15.0 mends it, but that release is not published for TensorRT-RTX. No upstream report was found.
model:
  torch: |
    import torch.nn.functional as F

    def forward(q, k, v):
        return F.scaled_dot_product_attention(q, k, v, is_causal=True)
inputs:
  q: {dtype: float32, shape: [1, 1, 2, 1], fill: 0}
  k: {dtype: float32, shape: [1, 1, 3, 1], fill: 0}
  v: [[[[2.0], [4.0], [9.0]]]]
expect:
  "0": [[[[2.0], [3.0]]]]
backends: [torch-tensorrt]
bugs:
  - introduced: 2.14.0
    symptom: {kind: value, got: {"0": [3, 5]}}
