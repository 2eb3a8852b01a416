title: CumSum of int32 gives int64
source: https://github.com/onnx/onnx/pull/6597
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 14]>
    g (int32[3] x) => (int32[3] y) <int64 axis = {0}> {
      y = CumSum (x, axis)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [1, 3, 6]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.18.0
    symptom: {kind: dtype, got: {y: {dtype: int64, data: [1, 3, 6]}}}
