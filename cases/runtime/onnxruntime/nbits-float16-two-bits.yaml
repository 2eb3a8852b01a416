title: MatMulNBits takes 2-bit weights in float16, and then asserts that they have 8 bits
notes: >-
  No report was found. The same release computes 2-bit weights in float32.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float16[1,16] a) => (float16[1,1] y) <uint8[1,1,4] b = {255, 255, 255, 255}, float16[1,1] scales = {15360}> {
      y = com.microsoft.MatMulNBits <K = 16, N = 1, bits = 2, block_size = 16> (a, b, scales)
    }
inputs:
  a: {fill: 1}
expect:
  y: [16]
backends: [onnxruntime]
bugs:
  - introduced: 1.24.1
    fixed: 1.28.0
    symptom:
      kind: error
      stage: run
      message: nbits_ == 8 was false
