title: Selecting a row by a dynamic size cannot be converted
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x, table):
        return table[x.shape[0]]
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float32, shape: [n], fill: normal, seed: 0}
  table: {dtype: float32, shape: [9, 2], fill: normal, seed: 1}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: '(?s)int\(\) argument must be .*ITensor.*aten\.select'
