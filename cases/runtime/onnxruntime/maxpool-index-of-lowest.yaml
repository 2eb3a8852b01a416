title: MaxPool gives the index -1 for a window that holds only the type's lowest value
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 12]>
    g (uint8[1,1,2] x) => (uint8[1,1,1] y, int64[1,1,1] i) {
      y, i = MaxPool <kernel_shape = [2]> (x)
    }
inputs:
  x: [0, 0]
expect:
  y: [0]
  i: [0]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.29.0
    symptom: {kind: value, got: {i: [-1]}}
