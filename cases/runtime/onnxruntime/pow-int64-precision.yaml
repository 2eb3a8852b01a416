title: Pow of int64 is rounded to the precision of a double
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (int64[2] a, int64[2] b) => (int64[2] y) {
      y = Pow (a, b)
    }
inputs:
  a: [3, 7]
  b: [39, 21]
expect:
  y: [4052555153018976267, 558545864083284007]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: [4052555153018976256, 558545864083284032]}}
