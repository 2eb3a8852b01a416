title: embedding_bag with int32 offsets concatenates them with an int64 size
notes: PyTorch takes int32 or int64 indices and offsets, and recommendation models often use int32.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(ids, table, offsets):
        return F.embedding_bag(ids, table, offsets, mode="sum")
inputs:
  ids: {dtype: int32, data: [0, 2, 1]}
  table: [[1.0], [2.0], [4.0]]
  offsets: {dtype: int32, data: [0, 2]}
expect:
  "0": [[5.0], [2.0]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Concat.*inconsistent type'
