title: The TorchScript-based exporter makes torch.full of a size float32
notes: >-
  Speech models give each item of a batch its length this way. The exporter takes a missing dtype for float32, where
  PyTorch takes the type of the value.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(x):
        return torch.full((x.shape[0],), x.shape[1])
inputs:
  x: [[1.0, 2.0, 3.0]]
expect:
  "0": [3]
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: dtype, got: {"0": {dtype: float32, data: [3.0]}}}
