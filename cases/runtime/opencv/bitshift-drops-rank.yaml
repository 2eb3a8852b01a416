title: BitShift by one element of a higher rank keeps the rank of its first input
tags: [hunted, unreported]
notes: >-
  Hunted from runtime/openvino/bitshift-right-by-31. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 11]>
    g (uint32[1] x, uint32[1,1] bits) => (uint32[1,1] y) {
      y = BitShift <direction = "RIGHT"> (x, bits)
    }
inputs:
  x: [8]
  bits: [1]
expect:
  y: [4]
backends: [opencv]
bugs:
  - symptom: {kind: shape, got: {y: {dtype: uint32, shape: [1], data: [4]}}}
