title: A model that returns a static size beside a tensor aborts the export
notes: >-
  Patch embeddings often return the height and width of their grid. The size is a Python int in the exported program's
  outputs.
tags: [unreported]
model:
  torch: |
    def forward(x):
        return x.flatten(1), x.shape[1]
inputs:
  x: [[[1.0, 2.0], [3.0, 4.0]]]
expect:
  "0": [[1.0, 2.0, 3.0, 4.0]]
  "1": 2
backends: [torch-onnx]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: export
      message: '''int'' object has no attribute ''name'''
