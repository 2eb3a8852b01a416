title: MatMul of bfloat16 is computed to float32 and then rejected
source: https://github.com/onnx/onnx/pull/7840
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (bfloat16[1,1,2] a, bfloat16[1,2,1] b) => (bfloat16[1,1,1] y) {
      y = MatMul (a, b)
    }
inputs:
  a: [1, 2]
  b: [3, 4]
expect:
  y: [11]
backends: [onnx-reference]
bugs:
  - introduced: 1.19.0
    fixed: 1.23.0
    symptom: {kind: error, message: 'Output type mismatch: bfloat16 != float32'}
