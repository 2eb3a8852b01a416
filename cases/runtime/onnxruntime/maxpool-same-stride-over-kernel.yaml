title: MaxPool with SAME_UPPER and a stride above the kernel size fails on its own negative padding
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 12]>
    g (float[1,1,4] x) => (float[1,1,?] y) {
      y = MaxPool <auto_pad = "SAME_UPPER", strides = [2], kernel_shape = [1]> (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: {shape: [1, 1, 2], data: [1, 3]}
backends: [onnxruntime]
bugs:
  - introduced: 1.30.0
    symptom:
      kind: error
      stage: run
      message: 'padding values must be non-negative'
