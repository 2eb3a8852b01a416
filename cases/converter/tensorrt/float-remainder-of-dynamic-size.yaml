title: A shape from the float remainder of a dynamic size hits an internal assertion in the builder
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16]>
    g (float[n] x) => (float[?] y) <float t = {3}> {
      s = Shape (x)
      a = Cast <to = 1> (s)
      r = Mod <fmod = 1> (a, t)
      e = Cast <to = 7> (r)
      y = ConstantOfShape (e)
    }
dims:
  n: [2, 4, 8]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: build
      message: 'Fp shape input to Myelin graph is not expected'
