title: SkipSimplifiedLayerNormalization in float16 asks for the scale that it has already packed and freed
source: https://github.com/microsoft/onnxruntime/issues/22704
notes: >-
  In the report, a small Llama meets this in float16, with or without int4 weights.
tags: [architecture, transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float16[1,1,2] x, float16[1,1,2] skip) => (float16[1,1,2] y) <float16[2] gamma = {15360, 16384}> {
      y = com.microsoft.SkipSimplifiedLayerNormalization <epsilon = 1e-6> (x, skip, gamma)
    }
inputs:
  x: [1, -1]
  skip: [1, -1]
expect:
  y: [1, -2]
backends: [onnxruntime]
bugs:
  - introduced: 1.20.0
    fixed: 1.20.1
    symptom:
      kind: error
      stage: run
      message: 'Missing Input: \S*'
