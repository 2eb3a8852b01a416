title: Attention gives NaN for a row that a float mask hides entirely
notes: >-
  PyTorch gives such a row zeros. The function for a float mask never had the guard that the one for a boolean mask lost
  in attention-masked-row-is-averaged.
tags: [transformer, unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, mask):
        return F.scaled_dot_product_attention(x, x, x, mask)
inputs:
  x: [[[[1.0, 0.0], [0.0, 2.0]]]]
  mask: [[-.inf, -.inf], [-.inf, 0.0]]
expect:
  "0": [[[[0.0, 0.0], [0.0, 2.0]]]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": [[[[.nan, .nan], [0.0, 2.0]]]]}}
