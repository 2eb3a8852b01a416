title: The TorchScript-based exporter gives float32 for float16 attention with a boolean mask
notes: >-
  The mask is turned into float32 constants, whatever the type of the queries. BERT in float16 meets this, and its next
  LayerNormalization then has mixed types and does not load.
tags: [architecture, transformer, unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x, mask):
        return F.scaled_dot_product_attention(x, x, x, mask)
inputs:
  x: {dtype: float16, data: [[[[1.0, 0.0], [0.0, 2.0]]]]}
  mask: [[true, false], [false, true]]
expect:
  "0": {dtype: float16, data: [[[[1.0, 0.0], [0.0, 2.0]]]]}
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: dtype, got: {"0": {dtype: float32, data: [[[[1.0, 0.0], [0.0, 2.0]]]]}}}
