title: A Cast from int32 to uint8 saturates, where it should drop the high bits
tags: [hunted, unreported]
notes: >-
  Hunted from optimizer/onnxruntime/cast-float-int-bool. The specification leaves a float that is out of range open,
  but not an integer. No report was found.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int32[3] x) => (uint8[3] y) {
      y = Cast <to = 2> (x)
    }
inputs:
  x: [-2, 300, 7]
expect:
  y: [254, 44, 7]
backends: [opencv]
bugs:
  - symptom: {kind: value, got: {y: {dtype: uint8, shape: [3], data: [0, 255, 7]}}}
