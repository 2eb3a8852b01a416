title: MaxPool with ceil_mode is inferred to have a window that starts past the end of its input
source: https://github.com/onnx/onnx/issues/5711
notes: >-
  Intended: inference follows the specification of this opset. The golden is what the runtimes give in every opset. The
  specification says so only from opset 22, and its older formula gives 3 windows. onnx 1.16 followed the runtimes; from
  1.17 it does so only for opset 22 and later.
tags: [not-a-bug]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,1,4] x) => (float[1,1,?] y) {
      y = MaxPool <kernel_shape = [1], strides = [2], ceil_mode = 1> (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [1, 3]
backends: [onnx-infer]
bugs:
  - first_seen: 1.13.0
    fixed: 1.16.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 3]}}}
  - introduced: 1.17.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 3]}}}
