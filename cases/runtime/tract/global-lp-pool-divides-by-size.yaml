title: GlobalLpPool divides the sum by the number of elements
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2,3] x) => (float[1,2,1] y)
    {
      y = GlobalLpPool(x)
    }
inputs:
  x: [-6, 1, 8, -2, 5, -5]
expect:
  y: [10.049875, 7.3484693]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom: {kind: value, got: {y: [5.8022985, 4.2426405]}}
