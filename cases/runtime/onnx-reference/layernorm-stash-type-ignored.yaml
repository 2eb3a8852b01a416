title: LayerNormalization squares float16 in float16, though its stash type is float32
source: https://github.com/onnx/onnx/pull/8439
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float16[1,2] x, float16[2] scale) => (float16[1,2] y) {
      y = LayerNormalization (x, scale)
    }
inputs:
  x: [-512, 512]
  scale: [1, 1]
expect:
  y: [-1, 1]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [-0.0, 0]}}
