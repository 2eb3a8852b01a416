title: onnxruntime's Attention is converted without its scale
notes: >-
  No report was found. The scores are always divided by the root of the head size. contrib-attention-without-bias is
  about another input of the same converter.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[1,2,1] x) => (float[1,2,1] y) <float[1,3] w = {1, 1, 1}, float[3] bias = {0, 0, 0}> {
      y = com.microsoft.Attention <num_heads = 1, scale = 0.125> (x, w, bias)
    }
inputs:
  x: [1, 3]
expect:
  y: [2.12435, 2.35836]
backends: [openvino]
bugs:
  - first_seen: 2026.5.1
    symptom: {kind: value, got: {y: [2.761594, 2.995055]}}
