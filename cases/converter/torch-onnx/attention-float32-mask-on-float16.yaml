title: A float32 attention mask is added to float16 scores without a cast
notes: scaled_dot_product_attention takes a float32 mask beside queries of any float type.
tags: [transformer, unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, mask):
        return F.scaled_dot_product_attention(x, x, x, mask)
inputs:
  x: {dtype: float16, data: [[[[1.0, 0.0], [0.0, 2.0]]]]}
  mask: [[0.0, -100.0], [0.0, 0.0]]
expect:
  "0": {dtype: float16, data: [[[[1.0, 0.0], [0.05581665, 1.888672]]]]}
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Add.*B has inconsistent type tensor\(float\)'
