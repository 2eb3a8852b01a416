title: Resize with axes and sizes takes a dynamic batch as a size of -1
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 18]>
    g (float[n,1,2,2] x) => (float[n,1,4,4] y) <int64[2] sizes = {4, 4}> {
      y = Resize <axes = [2, 3]> (x, , , sizes)
    }
dims:
  n: [1, 4, 8]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'axis 0 with inherently negative length'
