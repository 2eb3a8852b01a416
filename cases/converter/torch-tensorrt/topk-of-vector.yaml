title: topk of a 1-D tensor cannot be converted
source: https://github.com/pytorch/TensorRT/pull/4508
model:
  torch: |
    import torch

    def forward(x):
        return torch.topk(x, 2).values
inputs:
  x: [1.0, 4.0, 2.0, 3.0]
expect:
  "0": [4.0, 3.0]
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      message: 'topk\]: at least 2 dimensions are required'
