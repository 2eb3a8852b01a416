title: embedding rejects constant indices of the default type, int64
source: https://github.com/pytorch/TensorRT/pull/4447
tags: [not-a-bug]
notes: >-
  A missing feature: the converter says that it takes only int32 indices, and the source lifts that limit.
model:
  torch: |
    import torch
    import torch.nn.functional as F

    def forward(weight):
        return F.embedding(torch.tensor([2, 0]), weight)
inputs:
  weight: [[1.0], [2.0], [3.0]]
expect:
  "0": [[3.0], [1.0]]
backends: [torch-tensorrt]
bugs:
  - fixed: 2.14.0
    symptom:
      kind: error
      stage: convert
      message: '`embedding` op has indices_tensor dtype=int64'
