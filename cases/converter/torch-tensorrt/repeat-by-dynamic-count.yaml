title: Repeating a static tensor a dynamic number of times cannot be converted
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x, y):
        return x.repeat(y.shape[0], 1)
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float32, shape: [1, 3], fill: normal, seed: 0}
  y: {dtype: float32, shape: [n], fill: normal, seed: 1}
backends: [torch-tensorrt]
bugs:
  - introduced: 2.14.0
    symptom:
      kind: error
      stage: convert
      message: 'unsupported operand type\(s\) for \*: ''int'' and ''[\w.]*ITensor'''
