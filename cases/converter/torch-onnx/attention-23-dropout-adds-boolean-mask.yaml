title: At opset 23, attention with dropout adds a boolean mask to its scores
notes: >-
  With any dropout_p but zero the exporter falls back from Attention, and then takes every mask for a float one. The
  probability here is too small ever to drop anything.
tags: [transformer, unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, mask):
        return F.scaled_dot_product_attention(x, x, x, mask, dropout_p=1e-30)
inputs:
  x: [[[[1.0, 0.0], [0.0, 2.0]]]]
  mask: [[true, false], [true, true]]
expect:
  "0": [[[[1.0, 0.0], [0.05580721, 1.888386]]]]
backends:
  - torch-onnx: {opset_version: 23}
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Add.*unsupported type: tensor\(bool\)'
