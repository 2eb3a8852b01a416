title: A Loop that omits its trip count is rejected
source: https://github.com/onnx/onnx/pull/5752
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (bool go, float x) => (float y) <float limit = {5.0}> {
      y = Loop ("", go, x) <body = step (int64 i, bool c, float v) => (bool again, float w) {
        w = Add (v, v)
        again = Less (w, limit)
      }>
    }
inputs:
  go: true
  x: 1
expect:
  y: 8
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.16.0
    symptom: {kind: error, message: 'M must be an array or a numpy number'}
