title: Expand to a constant shape fails to import when its input has a symbolic size
notes: >-
  Met by wav2vec2 from the TorchScript exporter, with a dynamic batch.
tags: [architecture, dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[n,1] x) => (float[n,2] y) <int64[2] shape = {1, 2}> {
      y = Expand (x, shape)
    }
inputs:
  x: {shape: [3, 1], data: [-2, 1, 4]}
backends: [tvm]
bugs:
  - first_seen: 0.27.0
    symptom:
      kind: error
      stage: convert
      message: '''Var'' object has no attribute ''value'''
