title: Converting onnxruntime's Attention crashes when its optional bias is left out
notes: >-
  No report was found.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[1,2,1] x) => (float[1,2,1] y) <float[1,3] w = {0, 0, 2}> {
      y = com.microsoft.Attention <num_heads = 1> (x, w)
    }
inputs:
  x: [1, 3]
expect:
  y: [4, 4]
backends: [openvino]
bugs:
  - first_seen: 2026.5.1
    symptom:
      kind: crash
      stage: load
      message: SIGSEGV
      library: libopenvino
