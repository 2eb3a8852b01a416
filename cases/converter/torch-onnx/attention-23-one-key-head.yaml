title: At opset 23, multi-query attention that broadcasts its one key head aborts the export
notes: >-
  Without enable_gqa, PyTorch broadcasts a single key head, and opset 20 exports that: onnxscript removed its copy of
  this check in https://github.com/microsoft/onnxscript/pull/2763. attention-23-gqa-with-equal-heads is about another
  check.
tags: [transformer, unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(q, kv):
        return F.scaled_dot_product_attention(q, kv, kv)
inputs:
  q: [[[[1.0, 0.0], [0.0, 2.0]], [[2.0, 1.0], [1.0, 0.0]]]]
  kv: [[[[1.0, 0.0], [0.0, 2.0]]]]
expect:
  "0": [[[[0.6697615, 0.6604769], [0.05580721, 1.888386]], [[0.5, 1.0], [0.6697615, 0.6604769]]]]
backends:
  - torch-onnx: {opset_version: 23}
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: export
      message: 'requires q_num_heads = kv_num_heads'
