title: '`auto_pad = "SAME_LOWER"` pads as SAME_UPPER does'
source: https://github.com/opencv/opencv/issues/21078
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,1,4] x) => (float[1,1,1,k] y) {
      y = MaxPool <kernel_shape = [1, 2], auto_pad = "SAME_LOWER"> (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: {shape: [1, 1, 1, 4], data: [1, 2, 3, 4]}
backends: [opencv]
bugs:
  - fixed: 5.1.0.95
    symptom: {kind: value, got: {y: [2, 3, 4, 4]}}
