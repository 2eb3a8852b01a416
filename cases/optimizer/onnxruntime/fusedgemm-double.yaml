title: Gemm and Relu in double are fused to an op that has only a float kernel
source: https://github.com/microsoft/onnxruntime/issues/6320
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (double[2,2] a, double[2,2] b) => (double[2,2] y) {
      t = Gemm (a, b)
      y = Relu (t)
    }
inputs:
  a: [1, -2, 3, 4]
  b: [1, 0, 0, 2]
expect:
  y: [1, 0, 3, 8]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.18.0
    symptom:
      kind: error
      stage: build
      message: '(?s)FusedGemm.*following type \(tensor\(double'
