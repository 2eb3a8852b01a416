title: A one-element scale of higher rank is folded into MatMul, which loses the leading dimension
source: https://github.com/microsoft/onnxruntime/pull/24492
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] a, float[2,2] b) => (float[1,2,2] y) <float[1,1,1] s = {2}> {
      t = MatMul (a, b)
      y = Mul (t, s)
    }
inputs:
  a: [1, 2, 3, 4]
  b: [1, 0, 0, 1]
expect:
  y: [2, 4, 6, 8]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.23.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [2, 2], data: [2, 4, 6, 8]}}}
