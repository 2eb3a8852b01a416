title: QuantizeLinear of a float16 infinity gives -128 instead of 127
notes: >-
  No report was found. This is the per-tensor loop for float16. quantize-blocked-overflows is in the blocked loop, and
  shows in float32.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float16[2] x) => (int8[2] y) <float16 s = {15360}, int8 z = {0}> {
      y = QuantizeLinear (x, s, z)
    }
inputs:
  x: [inf, -5]
expect:
  y: [127, -5]
backends: [onnxruntime]
bugs:
  - first_seen: 1.16.1
    fixed: 1.32.0
    platforms: [x86_64]
    symptom: {kind: value, got: {y: [-128, -5]}}
