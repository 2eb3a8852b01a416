title: Hardmax before opset 13 restores two dynamic dimensions as two wildcards
tags: [dynamic-shape, unreported]
notes: >-
  Its axis is static, so it is within the limit that rules out hardmax-over-dynamic-axis. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 11]>
    g (float[n,m,3] x) => (float[n,m,3] y) {
      y = Hardmax <axis = 2> (x)
    }
dims:
  n: [2, 4, 8]
  m: [2, 3, 6]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'more than one -1 wildcard'
