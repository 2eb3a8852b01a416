title: A floor division by a Python integer fails to import unless the tensor is int32
source: https://github.com/apache/tvm/pull/20373
notes: >-
  The PyTorch frontend makes an int32 constant of the divisor, whatever the tensor's dtype. Met by HuBERT and SEW in the
  lengths of their features, and at fixed sizes by XCiT, Conditional DETR and Deformable DETR in their
  position embeddings.
tags: [architecture]
model:
  torch: |
    import torch

    def forward(lengths):
        return torch.div(lengths, 5, rounding_mode="floor")
inputs:
  lengths: {dtype: int64, data: [9, 20]}
expect:
  "0": [1, 4]
backends: [tvm]
bugs:
  - first_seen: 0.25.0
    symptom:
      kind: error
      stage: convert
      message: Binary operators must have the same datatype for both operands\.  However, R\.floor_divide\(lengths, R\.const
