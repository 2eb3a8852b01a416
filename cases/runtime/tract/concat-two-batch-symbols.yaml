title: Concat refuses inputs whose batch dimensions have different names
source: https://github.com/sonos/tract/issues/1708
notes: >-
  Intended: tract takes two symbols for two sizes, and does not infer that they are equal. The report is open.
tags: [dynamic-shape, not-a-bug]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[A,2] a, float[B,3] b) => (float[A,5] y)
    {
      y = Concat <axis = 1> (a, b)
    }
inputs:
  a: {shape: [2, 2], data: [-2.75, -1, 0.75, 2.5]}
  b: {shape: [2, 3], data: [1, 2, 3, 4, 5, 6]}
expect:
  y: {shape: [2, 5], data: [-2.75, -1, 1, 2, 3, 0.75, 2.5, 4, 5, 6]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom:
      kind: error
      stage: analyse
      message: 'Impossible to unify Sym\(A\) with Sym\(B\)'
