title: MatMulNBits with g_idx does not use packed zero points
notes: >-
  No report was found. GPTQ with activation order makes such nodes. Each weight is 9 and its zero point 7, but 8 is
  subtracted. Unpacked zero points are right. nbits-level-4-zero-points-as-input is in the int8 kernel, which g_idx
  never reaches.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[1,16] a) => (float[1,1] y)
      <uint8[1,1,8] b = {153, 153, 153, 153, 153, 153, 153, 153}, float[1,1] scales = {1}, uint8[1,1] zeros = {7},
       int32[16] groups = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}> {
      y = com.microsoft.MatMulNBits <K = 16, N = 1, bits = 4, block_size = 16> (a, b, scales, zeros, groups)
    }
inputs:
  a: {fill: 1}
expect:
  y: [32]
backends: [onnxruntime]
bugs:
  - introduced: 1.18.0
    symptom: {kind: value, got: {y: [16]}}
