title: AveragePool in ceil mode pads the start too, which shifts every window
tags: [cross-run, unreported]
notes: No report was found. The fault of avgpool-ceil-overhang-divisor is in the divisor, and came in a later release.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,1,4] x) => (float[1,1,2] y) {
      y = AveragePool <kernel_shape = [3], strides = [3], ceil_mode = 1> (x)
    }
inputs:
  x: [3, 6, 9, 12]
expect:
  y: [6, 12]
backends: [onnx-reference]
bugs:
  - introduced: 1.15.0
    symptom: {kind: value, got: {y: [4.5, 10.5]}}
