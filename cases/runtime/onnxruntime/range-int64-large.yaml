title: Range between two int64 values above 2**53 comes out empty
notes: No report was found. The fault of sign-int64-large is in another kernel.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 11]>
    g (int64 a, int64 b, int64 c) => (int64[?] y) {
      y = Range (a, b, c)
    }
inputs:
  a: 1152921504606846976
  b: 1152921504606846979
  c: 1
expect:
  y: {shape: [3], data: [1152921504606846976, 1152921504606846977, 1152921504606846978]}
backends: [onnxruntime]
bugs:
  - introduced: 1.29.0
    fixed: 1.32.0
    symptom: {kind: shape, got: {y: {dtype: int64, shape: [0], data: []}}}
