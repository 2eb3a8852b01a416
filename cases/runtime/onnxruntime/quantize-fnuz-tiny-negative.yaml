title: A tiny negative value quantized to float8e4m3fnuz becomes NaN instead of 0
source: https://github.com/microsoft/onnxruntime/pull/18473
notes: >-
  The type has no negative zero: that bit pattern is its NaN.
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[2] x) => (float[2] y) <float s = {1}, float8e4m3fnuz z = {0}> {
      q = QuantizeLinear (x, s, z)
      y = DequantizeLinear (q, s, z)
    }
inputs:
  x: [-1e-05, 2]
expect:
  y: [0, 2]
backends: [onnxruntime]
bugs:
  - first_seen: 1.16.1
    fixed: 1.20.0
    symptom: {kind: value, got: {y: [nan, 2]}}
