title: MaxPool with SAME_UPPER and a stride above the kernel size skips the first element
tags: [cross-run, unreported, not-a-bug]
notes: >-
  Unspecified: the formula gives a padding of -1, and does not say which end loses an element. The golden is that of a
  padding of 0. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 12]>
    g (float[1,1,4] x) => (float[1,1,2] y) {
      y = MaxPool <auto_pad = "SAME_UPPER", strides = [2], kernel_shape = [1]> (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [1, 3]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    symptom: {kind: value, got: {y: [2, 4]}}
