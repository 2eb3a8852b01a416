title: Pad converted from opset 10 reads its value attribute without the default
source: https://github.com/onnx/onnx/pull/4795
model:
  onnx: |
    <ir_version: 5, opset_import: ["" : 10]>
    g (float[2] x) => (float[3] y) {
      y = Pad <pads = [1, 0]> (x)
    }
inputs:
  x: [1, 2]
expect:
  y: [0, 1, 2]
backends:
  - onnx-version: {opset: 11}
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.0
    symptom:
      kind: error
      stage: convert
      message: 'required undefined attribute ''value'''
