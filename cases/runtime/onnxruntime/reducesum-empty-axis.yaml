title: ReduceSum with keepdims=0 over an axis of size 0 fails instead of returning zeros
source: https://github.com/microsoft/onnxruntime/issues/7563
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2,N] x) => (float[2] y) <int64[1] a = {1}> {
      y = ReduceSum <keepdims = 0> (x, a)
    }
inputs:
  x: {shape: [2, 0], data: []}
expect:
  y: [0, 0]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.17.0
    symptom:
      kind: error
      stage: run
      message: 'Can''t reduce on dim with value of 0'
