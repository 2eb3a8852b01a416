title: Attention applies softcap after the mask, so a masked key gets weight
source: https://github.com/microsoft/onnxruntime/pull/28379
notes: >-
  Opset 23 was published with this order. ONNX has since corrected it to softcap first, for that opset too.
tags: [transformer]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 23]>
    g (float[1,1,2,2] q, float[1,1,2,2] k, float[1,1,2,2] v, float[2,2] m) => (float[1,1,2,2] y) {
      y = Attention <softcap = 1.0> (q, k, v, m)
    }
inputs:
  q: [0, 0, 0, 0]
  k: [1, 0, 0, 1]
  v: [1, 2, 3, 4]
  m: [0, -inf, 0, 0]
expect:
  y: [1, 2, 2, 3]
backends: [onnxruntime]
bugs:
  - introduced: 1.23.0
    fixed: 1.27.0
    symptom: {kind: value, got: {y: [1.5378829, 2.5378828, 2, 3]}}
