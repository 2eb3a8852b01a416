title: Mean of float16 inputs is zero
source: https://github.com/NVIDIA/TensorRT/issues/4509
notes: >-
  The parser writes 1/n as a float32 into a float16 constant, which keeps the low 16 bits: the sum is multiplied by 0.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float16[2] a, float16[2] b) => (float16[2] y) {
      y = Mean (a, b)
    }
inputs:
  a: [1, 2]
  b: [3, 6]
expect:
  y: [2, 4]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: value, got: {y: {dtype: float16, shape: [2], data: [0, 0]}}}
