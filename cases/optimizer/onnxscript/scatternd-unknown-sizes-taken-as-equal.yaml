title: A ScatterND over the first rows is replaced by its updates because two unknown sizes compare equal
source: https://github.com/microsoft/onnxscript/pull/2620
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[?] short, float[?] long) => (float[?] y) <int64 zero = {0}, int64 one = {1}, int64[1] last = {-1}> {
      size = Shape <start = 0> (short)
      count = Gather <axis = 0> (size, zero)
      rows = Range (zero, count, one)
      at = Unsqueeze (rows, last)
      y = ScatterND <reduction = "none"> (long, at, short)
    }
inputs:
  short: {shape: [1], data: [9]}
  long: {shape: [3], data: [1, 2, 3]}
expect:
  y: {shape: [3], data: [9, 2, 3]}
backends: [onnxscript]
bugs:
  - fixed: 0.5.4
    symptom: {kind: shape, got: {y: {shape: [1], data: [9]}}}
