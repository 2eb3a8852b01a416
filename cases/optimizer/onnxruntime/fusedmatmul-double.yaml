title: Transpose+MatMul in double is fused to an op that has only a float kernel
source: https://github.com/microsoft/onnxruntime/issues/28136
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (double[3,2] a, double[3,2] b) => (double[2,2] y) {
      t = Transpose <perm = [1, 0]> (a)
      y = MatMul (t, b)
    }
inputs:
  a: [0, 1, 2, 3, 4, 5]
  b: [1, 2, 3, 4, 5, 6]
expect:
  y: [26, 32, 35, 44]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.26.0
    symptom:
      kind: error
      stage: build
      message: '(?s)FusedMatMul.*following type \(tensor\(double'
