title: IsNaN of a dynamic size compares an int64 with a float inside the builder
tags: [dynamic-shape, unreported]
notes: >-
  IsInf builds there. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 18]>
    g (float[n] x) => (float[?] y) {
      s = Shape (x)
      a = Cast <to = 1> (s)
      r = IsNaN (a)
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
      message: '(?s)eql\(coordValue, equal_f\).*element type \(int64\) differs'
