title: At opset 23, queries that are shared across the batch are not broadcast for Attention
notes: Attention pooling has such queries. PyTorch broadcasts the batch axis, and ONNX's Attention does not.
tags: [transformer, unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(q, kv):
        return F.scaled_dot_product_attention(q, kv, kv)
inputs:
  q: [[[[1.0, 2.0]]]]
  kv: [[[[1.0, 0.0], [0.0, 2.0]]], [[[2.0, 1.0], [1.0, 0.0]]]]
expect:
  "0": [[[[0.1070418, 1.785916]]], [[[1.892958, 0.8929582]]]]
backends:
  - torch-onnx: {opset_version: 23}
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Attention.*differ in dimension 0'
