title: The TorchScript-based exporter clamps integers by a float bound as integers
notes: >-
  PyTorch promotes the tensor, and the exporter casts the bound, here to zero. Mean pooling guards its divisor this way.
tags: [unreported]
model:
  torch: |
    def forward(total, mask):
        return total / mask.sum(-1).clamp(min=1e-9)
inputs:
  total: [3.0, 0.0]
  mask: [[1, 1], [0, 0]]
expect:
  "0": [1.5, 0.0]
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [1.5, .nan]}}
