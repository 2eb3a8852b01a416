title: A Where between a scalar and a DequantizeLinear whose scale is a graph input kills the process
notes: >-
  No report was found. Later releases check that the scale is an initializer before they quantize the scalar, which is
  probably the fix. qdq-double-pair-scale-rank is a fault of the pass that merges Q/DQ pairs.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 16]>
    g (bool[2] c, uint8[2] x, float s) => (uint8[2] y) <uint8 z = {0}, float k = {3}> {
      a = DequantizeLinear (x, s, z)
      r = Where (c, k, a)
      y = QuantizeLinear (r, s, z)
    }
inputs:
  c: [true, false]
  x: [1, 2]
  s: 1
expect:
  y: [3, 2]
backends: [onnxruntime]
bugs:
  - introduced: 1.24.1
    fixed: 1.26.0
    symptom: {kind: crash, stage: build, message: SIGSEGV, library: onnxruntime_pybind11_state}
