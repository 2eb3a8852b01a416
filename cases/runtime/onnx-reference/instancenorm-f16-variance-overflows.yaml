title: The variance of a float16 InstanceNormalization overflows, and the result is zero
tags: [unreported]
notes: No report was found. The fix is in reference/ops/op_instance_normalization.py.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float16[1,1,2] x, float16[1] scale, float16[1] bias) => (float16[1,1,2] y) {
      y = InstanceNormalization (x, scale, bias)
    }
inputs:
  x: [-512, 512]
  scale: [1]
  bias: [0]
expect:
  y: [-1, 1]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [0, 0]}}
