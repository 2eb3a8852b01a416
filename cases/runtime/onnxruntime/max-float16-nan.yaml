title: Max of float16 drops a NaN in its second operand
source: https://github.com/microsoft/onnxruntime/pull/22161
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float16[3] a, float16[3] b) => (float16[3] y) {
      y = Max (a, b)
    }
inputs:
  a: [nan, 1, 2]
  b: [1, nan, 3]
expect:
  y: [nan, nan, 3]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.20.0
    symptom: {kind: value, got: {y: {dtype: float16, shape: [3], data: [.nan, 1, 3]}}}
