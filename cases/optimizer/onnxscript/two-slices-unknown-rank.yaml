title: The rule that turns two Slices into a Split reads a rank attribute that does not exist
source: https://github.com/microsoft/onnxscript/pull/2802
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[4] x, int64[N] s) => (float[?] y) <int64[1] zero = {0}, int64[1] two = {2}, int64[1] four = {4}, int64[1] last = {-1}> {
      t = Reshape (x, s)
      a = Slice (t, zero, two, last)
      b = Slice (t, two, four, last)
      y = Sub (a, b)
    }
inputs:
  x: [1, 2, 4, 8]
  s: {shape: [1], data: [4]}
expect:
  y: {shape: [2], data: [-3, -6]}
backends: [onnxscript]
bugs:
  - introduced: 0.5.2
    fixed: 0.6.2
    symptom:
      kind: error
      stage: optimize
      message: '''Value'' object has no attribute ''rank'''
