title: HardSigmoid times another tensor is fused into a HardSwish of the first
notes: >-
  Met by MobileNetV3 and DeepLabV3 with fixed sizes, in the squeeze-and-excitation block's `scale * x`.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] s, float[2] x) => (float[2] y) {
      gate = HardSigmoid <alpha = 0.16666667, beta = 0.5> (s)
      y = Mul (gate, x)
    }
inputs:
  s: {shape: [2], data: [-2, 1]}
  x: {shape: [2], data: [-1, 2]}
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    symptom: {kind: value, got: {y: [-0.3333333, 0.6666667]}}
