title: A ConstantOfShape with no `value` is taken to give float64
notes: >-
  Met by Swin from the dynamo exporter, which starts the mask of its shifted windows so. The default is a float32 zero.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[2] y) <int64[1] shape = {2}, float[2] zeros> {
      zeros = ConstantOfShape (shape)
      y = Add (x, zeros)
    }
inputs:
  x: {shape: [2], data: [-2, 1]}
backends: [tract]
bugs:
  - first_seen: 0.22.1
    symptom:
      kind: error
      stage: analyse
      message: Impossible to unify F32 with F64\.
