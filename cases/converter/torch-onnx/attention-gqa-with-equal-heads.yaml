title: Attention with enable_gqa aborts the export when there are as many key heads as query heads
source:
  - https://github.com/microsoft/onnxscript/pull/2957
  - https://github.com/huggingface/sentence-transformers/issues/3666
notes: >-
  In the report, jina-embeddings-v5-text-nano meets this. From opset 23 the exporter uses torch's copy of the check:
  attention-23-gqa-with-equal-heads.
tags: [architecture, transformer]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.scaled_dot_product_attention(x, x, x, is_causal=True, enable_gqa=True)
inputs:
  x: [[[[1.0, 0.0], [0.0, 2.0]], [[2.0, 1.0], [1.0, 0.0]]]]
expect:
  "0": [[[[1.0, 0.0], [0.05580722, 1.888386]], [[2.0, 1.0], [1.669762, 0.6697615]]]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    fixed: 0.7.2
    symptom:
      kind: error
      stage: export
      message: 'requires q_num_heads > kv_num_heads'
