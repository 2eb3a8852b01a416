title: A quantized MatMul that is followed by a scale for each head fails to compile
notes: >-
  Met by XCiT with static sizes after onnxruntime's `quantize_static`, where each head has its own temperature. The CPU
  plugin fuses the quantization and the Mul into the MatMul, and then finds two scales for three columns. With as many
  columns as heads it compiles, and the Mul is lost. One scale, or one for each column, works. It fails with
  LP_TRANSFORMS_MODE off too, unlike qdq-matmul-times-quantized-constant. Older releases word the same check otherwise.
  No report was found.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,2,1,1] a, float[1,2,1,3] b) => (float[1,2,1,3] y)
    <float one = {1}, int8 zero = {0}, float[2,1,1] temperature = {2, 3}> {
      scores = MatMul (a, b)
      q = QuantizeLinear (scores, one, zero)
      d = DequantizeLinear (q, one, zero)
      y = Mul (d, temperature)
    }
inputs:
  a: [1, 1]
  b: [1, 2, 3, 1, 2, 3]
expect:
  y: [2, 4, 6, 3, 6, 9]
backends: [openvino]
bugs:
  - first_seen: 2025.3.0
    symptom:
      kind: error
      stage: build
      message: Check 'any_of\(scale\.size\(\), OC, [\d, ]*U\)' failed at \S*:[\d, ]*
