title: Hardmax over a dynamic axis hits an internal assertion in the builder
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[n,3] x) => (float[n,3] y) {
      y = Hardmax <axis = 0> (x)
    }
dims:
  n: [1, 4, 8]
backends: [tensorrt]
bugs:
  - symptom:
      kind: error
      stage: build
      message: 'Assertion depthInterval\.isSingleInt64\(\) failed'
