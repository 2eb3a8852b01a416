title: Two Transposes with the same permutation are removed though it is not its own inverse
notes: >-
  No report was found. FusionConstantFold compares the two permutations for equality.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2,2,2] x) => (float[2,2,2] y) {
      a = Transpose <perm = [1, 2, 0]> (x)
      b = Transpose <perm = [1, 2, 0]> (a)
      y = Neg (b)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6, 7, 8]
expect:
  y: [-1, -3, -5, -7, -2, -4, -6, -8]
backends:
  - ort-transformers: {opt_level: 0}
bugs:
  - introduced: 1.21.0
    symptom: {kind: value, got: {y: [-1, -2, -3, -4, -5, -6, -7, -8]}}
