title: copy_ is exported without broadcasting its source to the destination
tags: [cross-run, unreported]
notes: No report was found.
model:
  torch: |
    def forward(x, y):
        z = y + 1
        z.copy_(x)
        return z
inputs:
  x: [1.0, 2.0]
  y: [[0.0, 0.0], [0.0, 0.0]]
expect:
  "0": [[1.0, 2.0], [1.0, 2.0]]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    symptom:
      kind: invalid-model
      message: 'Identity.*differ in rank'
