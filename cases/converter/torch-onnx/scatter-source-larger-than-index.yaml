title: scatter from a source that is larger than the index gives a model that does not run
notes: >-
  PyTorch reads only the part of the source that the index covers. ScatterElements needs the two to have one shape.
  scatter_add does the same.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(index, source):
        return torch.zeros(1, 3).scatter(1, index, source)
inputs:
  index: [[2]]
  source: [[1.0, 2.0, 3.0]]
expect:
  "0": [[0.0, 0.0, 1.0]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom:
      kind: error
      stage: run
      message: 'Indices vs updates dimensions differs'
