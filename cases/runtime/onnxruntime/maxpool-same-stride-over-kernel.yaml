title: MaxPool with SAME_UPPER and a stride above the kernel size fails on its own negative padding
source: https://github.com/microsoft/onnxruntime/pull/32076
notes: >-
  The source is the change that brought the bug in, with a check meant for `pads`. The specification gives the output's
  size, and not which end a negative padding trims, so the input gives one answer either way. The fault of
  maxpool-same-dilated is in the padding's formula, and is older. No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 12]>
    g (float[1,1,4] x) => (float[1,1,?] y) {
      y = MaxPool <auto_pad = "SAME_UPPER", strides = [2], kernel_shape = [1]> (x)
    }
inputs:
  x: [1, 1, 3, 3]
expect:
  y: {shape: [1, 1, 2], data: [1, 3]}
backends: [onnxruntime]
bugs:
  - introduced: 1.30.0
    symptom:
      kind: error
      stage: run
      message: 'padding values must be non-negative'
