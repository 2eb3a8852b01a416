title: Round-to-nearest quantization cannot pack zero points if a column has an odd number of blocks
notes: >-
  No report was found. It packs them in one run, where each column must fill whole bytes. A hidden size of 896 with the
  default block size of 128 is such a case. The Gelu keeps rtn-domain-not-imported away.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21, "com.microsoft" : 1]>
    g (float[1,16] x) => (float[1,2] y)
      <float[16,2] w = {-1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1,
         -1, 2, 2, 1}> {
      [first] p = MatMul (x, w)
      y = com.microsoft.Gelu (p)
    }
inputs:
  x: {fill: 1}
expect:
  y: [8, 24]
backends:
  - ort-quantize: {mode: nbits, block_size: 16, algo_config: {name: RTN}}
bugs:
  - introduced: 1.23.0
    symptom:
      kind: error
      stage: convert
      message: cannot reshape array of size [\d, ]* into shape \([\d, ]*,newaxis\)
