title: Blocked QuantizeLinear over a leading axis turns a large positive value into -128 instead of 127
notes: No report was found.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (float[2,2] x) => (int8[2,2] y) <float[1,2] s = {1,1}, int8[1,2] z = {0,0}> {
      y = QuantizeLinear <block_size = 2, axis = 0> (x, s, z)
    }
inputs:
  x: [1e10, -1e10, 2.5, 3.5]
expect:
  y: [127, -128, 2, 4]
backends: [onnxruntime]
bugs:
  - first_seen: 1.19.2
    fixed: 1.32.0
    platforms: [x86_64]
    symptom: {kind: value, got: {y: [-128, -128, 2, 4]}}
