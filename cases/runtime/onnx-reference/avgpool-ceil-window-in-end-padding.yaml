title: AveragePool in ceil mode keeps a last window that starts past the input
source: https://github.com/onnx/onnx/pull/6650
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 22]>
    g (float[1,1,4] x) => (float[1,1,2] y) {
      y = AveragePool <kernel_shape = [1], strides = [2], ceil_mode = 1> (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [1, 3]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.18.0
    symptom: {kind: shape, got: {y: {shape: [1, 1, 3], data: [1, 3, nan]}}}
