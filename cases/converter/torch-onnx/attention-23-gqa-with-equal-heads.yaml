title: At opset 23, attention with enable_gqa aborts the export when there are as many key heads as query heads
notes: >-
  The bug of converter/torch-onnx/attention-gqa-with-equal-heads. torch's _torchlib/ops/nn.py and onnxscript carry the
  same check, word for word, and only onnxscript's copy is mended. Attention itself takes equal head counts.
tags: [transformer, unreported, variant]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.scaled_dot_product_attention(x, x, x, is_causal=True, enable_gqa=True)
inputs:
  x: [[[[1.0, 0.0], [0.0, 2.0]], [[2.0, 1.0], [1.0, 0.0]]]]
expect:
  "0": [[[[1.0, 0.0], [0.05580722, 1.888386]], [[2.0, 1.0], [1.669762, 0.6697615]]]]
backends:
  - torch-onnx: {opset_version: 23}
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: export
      message: 'requires q_num_heads > kv_num_heads'
