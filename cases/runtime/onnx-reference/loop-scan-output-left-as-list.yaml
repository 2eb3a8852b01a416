title: The scan output of a Loop is a list of tensors, which the next node cannot read
source: https://github.com/onnx/onnx/pull/5752
notes: >-
  The fault of loop-without-trip-count, mended with it, is a check on the first input; here the outputs are not stacked.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (bool go, float[1] x) => (float[2,1] y) <int64 trips = {2}> {
      last, each = Loop (trips, go, x) <body = step (int64 i, bool c, float[1] v) => (bool again, float[1] w, float[1] out) {
        w = Add (v, v)
        out = Identity (w)
        again = Identity (c)
      }>
      y = Transpose <perm = [0, 1]> (each)
    }
inputs:
  go: true
  x: [1]
expect:
  y: [2, 4]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.16.0
    symptom: {kind: error, message: '''list'' object has no attribute ''shape'''}
