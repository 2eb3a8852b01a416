title: Round-to-nearest quantization adds MatMulNBits without importing its domain
notes: >-
  No report was found. ONNX's checker rejects the model, though onnxruntime loads it. The default algorithm adds the
  import. per-channel-batched-matmul is in the 8-bit quantizer.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (float[1,32] x) => (float[1,1] y)
      <float[32,1] w = {-1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1,
         -1, 2, 2, 1}> {
      [first] y = MatMul (x, w)
    }
inputs:
  x: {fill: 1}
expect:
  y: [32]
backends:
  - ort-quantize: {mode: nbits, block_size: 16, algo_config: {name: RTN}}
bugs:
  - introduced: 1.23.0
    symptom:
      kind: invalid-model
      stage: check
      message: No opset import for domain 'com\.microsoft'
