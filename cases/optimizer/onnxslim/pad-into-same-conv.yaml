title: A Pad is folded into a Conv with auto_pad SAME_UPPER, whose own padding is lost
source: https://github.com/inisis/OnnxSlim/pull/304
notes: >-
  The source mends two lines of this pass: auto_pad was read from the Pad, and in pad-conv-own-pads-dropped the test for
  pads was never true.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,3] x) => (float[1,1,5] y) <int64[6] p = {0,0,1, 0,0,1}, float[1,1,3] w = {1, 10, 100}> {
      t = Pad <mode = "constant"> (x, p)
      y = Conv <auto_pad = "SAME_UPPER"> (t, w)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [100, 210, 321, 32, 3]
backends: [onnxslim]
bugs:
  - introduced: 0.1.83
    fixed: 0.1.90
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 3], data: [210, 321, 32]}}}
