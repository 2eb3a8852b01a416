title: Div of integers rounds down instead of toward zero
source: https://github.com/onnx/onnx/pull/7585
notes: >-
  The fix for div-int64-through-float brought this in. The specification names truncation since this fix.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 14]>
    g (int32[2] a, int32[2] b) => (int32[2] y) {
      y = Div (a, b)
    }
inputs:
  a: [-7, 7]
  b: [2, 2]
expect:
  y: [-3, 3]
backends: [onnx-reference]
bugs:
  - introduced: 1.20.0
    fixed: 1.21.0
    symptom: {kind: value, got: {y: [-4, 3]}}
