title: Abs of int32 values goes through float32 and loses the low bit
source: https://github.com/openvinotoolkit/openvino/pull/31920
notes: >-
  div-int32-in-float and equal-int32-in-float are the same mistake in other kernels, which this fix left as they were.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int32[2] x) => (int32[2] y) {
      y = Abs (x)
    }
inputs:
  x: [-16777217, -3]
expect:
  y: [16777217, 3]
backends: [openvino]
bugs:
  - fixed: 2025.4.0
    symptom: {kind: value, got: {y: {dtype: int32, shape: [2], data: [16777216, 3]}}}
