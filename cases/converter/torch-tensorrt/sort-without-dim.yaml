title: sort with its default dim raises IndexError in the validator
source: https://github.com/pytorch/TensorRT/pull/4487
model:
  torch: |
    import torch

    def forward(x):
        return torch.sort(x).values
inputs:
  x: [[3.0, 1.0, 2.0]]
expect:
  "0": [[1.0, 2.0, 3.0]]
backends: [torch-tensorrt]
bugs:
  - fixed: 2.14.0
    symptom:
      kind: error
      stage: convert
      message: 'IndexError: tuple index out of range'
