title: argmax of a 1-D tensor over dim -1 reduces the axis that the converter added
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x):
        return x.argmax(-1)
inputs:
  x: {dtype: float32, shape: [4], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: shape, got: {"0": {dtype: int64, shape: [4]}}}
