title: float16 attention with the default scale gives a float32 output
source: https://github.com/pytorch/TensorRT/pull/3739
notes: The fault is in a decomposition. The source also mends batch-norm-float16-epsilon, which is in a converter.
tags: [transformer]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.scaled_dot_product_attention(x, x, x)
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float16, shape: [1, 2, n, 8], fill: normal, seed: 0}
backends: [torch-tensorrt]
bugs:
  - fixed: 2.9.0
    symptom:
      - {kind: dtype, call: 1, got: {"0": {dtype: float32, shape: [1, 2, any, 8]}}}
      - {kind: dtype, call: 2, got: {"0": {dtype: float32, shape: [1, 2, any, 8]}}}
      - {kind: dtype, call: 3, got: {"0": {dtype: float32, shape: [1, 2, any, 8]}}}
