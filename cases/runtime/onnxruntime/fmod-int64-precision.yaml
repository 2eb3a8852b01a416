title: Mod with fmod=1 rounds an int64 dividend to a double first
notes: >-
  The text of Mod-13 defines `fmod = 1` for floats only, though a node test gives it int64. The case counts because 1.32.0
  mends it. No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int64[1] a, int64[1] b) => (int64[1] y) {
      y = Mod <fmod = 1> (a, b)
    }
inputs:
  a: [9007199254740993]
  b: [10]
expect:
  y: [3]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    symptom: {kind: value, got: {y: [2]}}
