title: AveragePool works out SAME padding from the undilated kernel
source: https://github.com/onnx/onnx/pull/8174
notes: >-
  SAME padding keeps the length of 3, with one element of padding at each end. onnxruntime 1.32 gives 2 elements. The
  source shows the undilated kernel with VALID padding.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,1,3] x) => (float[1,1,3] y) {
      y = AveragePool <auto_pad = "SAME_UPPER", kernel_shape = [2], dilations = [2]> (x)
    }
inputs:
  x: [1, 2, 5]
expect:
  y: [2, 3, 2]
backends: [onnx-reference]
bugs:
  - introduced: 1.15.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [3, 2, 0]}}
