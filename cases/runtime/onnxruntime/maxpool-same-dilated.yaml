title: MaxPool with SAME_UPPER leaves the dilation out of the padding, so the output is too short
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 12]>
    g (float[1,1,5] x) => (float[1,1,?] y) {
      y = MaxPool <auto_pad = "SAME_UPPER", dilations = [2], kernel_shape = [2]> (x)
    }
inputs:
  x: [1, 2, 3, 4, 5]
expect:
  y: {shape: [1, 1, 5], data: [2, 3, 4, 5, 4]}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 4], data: [3, 4, 5, 4]}}}
