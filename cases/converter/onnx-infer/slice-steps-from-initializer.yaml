title: Slice's steps are taken as 1 when they are an initializer that is not also an input
source:
  - https://github.com/onnx/onnx/issues/4367
  - https://github.com/onnx/onnx/pull/2901
model:
  onnx: |
    <ir_version: 6, opset_import: ["" : 11]>
    g (float[4] x) => (float[?] y) <int64[1] steps = {2}> {
      zero = Constant <value = int64[1] {0}> ()
      four = Constant <value = int64[1] {4}> ()
      y = Slice (x, zero, four, zero, steps)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [1, 3]
backends: [onnx-infer]
bugs:
  - fixed: 1.8.0
    python: "3.8"
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [4]}}}
