title: A cropping (negative) Pad is folded into Conv pads, which must not be negative
source: https://github.com/microsoft/onnxscript/pull/2841
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,1,6] x) => (float[1,1,3] y) <int64[6] p = {0,0,-1,0,0,-1}, float[1,1,2] w = {1, 10}> {
      t = Pad (x, p)
      y = Conv (t, w)
    }
inputs:
  x: [0, 1, 2, 3, 4, 5]
expect:
  y: [21, 32, 43]
backends: [onnxscript]
bugs:
  - introduced: 0.4.0
    fixed: 0.7.1
    symptom:
      kind: invalid-model
      stage: check
      message: '[Pp]ad.*negative|negative.*pad'
