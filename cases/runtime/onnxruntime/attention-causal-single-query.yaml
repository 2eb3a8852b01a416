title: Attention ignores is_causal when there is one query and no past
source: https://github.com/microsoft/onnxruntime/issues/29020
tags: [transformer]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 23]>
    g (float[1,1,1,2] q, float[1,1,2,2] k, float[1,1,2,2] v) => (float[1,1,1,2] y) {
      y = Attention <is_causal = 1> (q, k, v)
    }
inputs:
  q: [0, 0]
  k: [1, 0, 0, 1]
  v: [1, 2, 3, 4]
expect:
  y: [1, 2]
backends: [onnxruntime]
bugs:
  - introduced: 1.23.0
    fixed: 1.28.0
    symptom: {kind: value, got: {y: [2, 3]}}
