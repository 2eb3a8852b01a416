title: Gemm with an inner dimension of 0 fails instead of returning the bias
source: https://github.com/microsoft/onnxruntime/pull/22111
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,K] a, float[K,3] b) => (float[2,3] y) <float[3] c = {1, 2, 3}> {
      y = Gemm (a, b, c)
    }
inputs:
  a: {shape: [2, 0], data: []}
  b: {shape: [0, 3], data: []}
expect:
  y: [1, 2, 3, 1, 2, 3]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.20.0
    symptom:
      kind: error
      stage: run
      message: 'K_ > 0'
