title: x * Sigmoid(x) in double is fused to an op that has only a float kernel
source:
  - https://github.com/microsoft/onnxruntime/issues/32421
  - https://github.com/microsoft/onnxruntime/pull/32427
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (double[2] x) => (double[2] y) {
      s = Sigmoid (x)
      y = Mul (x, s)
    }
inputs:
  x: [0, 1]
expect:
  y: [0, 0.7310585786300049]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.31.0
    symptom:
      kind: error
      stage: build
      message: '(?s)QuickGelu.*following type \(tensor\(double'
