title: A symbolic input size that broadcasts against 2 is fixed at 2, so an input of size 1 is refused
notes: >-
  Hunted from runtime/tract/matmul-two-batch-symbols. Expand shows it too. Its shape inference merges the two sizes by
  default. No report was found.
tags: [dynamic-shape, hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,1,2] x) => (float[2,1,1] y) <float[2,2,1] w = {1, 2, 3, 5}> {
      y = MatMul (x, w)
    }
inputs:
  x: {shape: [1, 1, 2], data: [-1, 1]}
expect:
  y: [1, 2]
backends: [onnxslim]
bugs:
  - first_seen: 0.1.98
    symptom:
      kind: error
      stage: run
      message: '(?s)Got invalid dimensions for input: x.*Got: 1 Expected: 2'
