title: reshape to a size of 0 copies the size of the input, as in ONNX
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x):
        return x.reshape(0, 5)
inputs:
  x: {dtype: float32, shape: [2, 0], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      message: 'Reshaping \[2,0\] to \[2,5\]'
