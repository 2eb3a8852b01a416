title: onnxruntime's RotaryEmbedding cannot be converted without its optional attribute interleaved
notes: >-
  No report was found. The attribute defaults to 0, and with `interleaved = 0` written out the model converts.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[1,1,2] x, int64[1,1] positions) => (float[1,1,2] y)
      <float[2,1] cos = {1, 0}, float[2,1] sin = {0, 1}> {
      y = com.microsoft.RotaryEmbedding (x, positions, cos, sin)
    }
inputs:
  x: [1, 2]
  positions: [1]
expect:
  y: [-2, 1]
backends: [openvino]
bugs:
  - first_seen: 2026.5.1
    symptom:
      kind: error
      stage: load
      message: Any was not initialized
