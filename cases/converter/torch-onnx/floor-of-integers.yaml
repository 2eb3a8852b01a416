title: floor of an integer tensor gives a Floor of int64, which is invalid
notes: PyTorch returns the integers as they are. Code that computes lengths often rounds what is an integer already.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(lengths):
        return torch.floor(lengths // 2) + 1
inputs:
  lengths: [5, 8]
expect:
  "0": [3, 5]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Floor.*unsupported type: tensor\(int64\)'
