title: Unused inputs of a Loop body are removed, which shifts the others
source: https://github.com/inisis/OnnxSlim/commit/f6c77ac
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x, int64 n) => (float[2] y) <bool go = {1}> {
      y = Loop (n, go, x) <body = b (int64 i, bool c, float[2] v) => (bool d, float[2] w) {
        d = And (c, c)
        w = Add (v, v)
      }>
    }
inputs:
  x: [1, 2]
  n: 3
expect:
  y: [8, 16]
backends: [onnxslim]
bugs:
  - fixed: 0.1.36
    symptom:
      kind: invalid-model
      stage: check
      message: 'Graph has 2 inputs but 3 were provided'
