title: Round-to-nearest quantization clips all of a block whose weights have one sign
notes: >-
  No report was found. The range is not widened to hold zero, and the zero point is then clamped. The default algorithm
  is right. The Gelu keeps rtn-domain-not-imported away; rtn-odd-number-of-blocks is in the packing.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21, "com.microsoft" : 1]>
    g (float[1,32] x) => (float[1,1] y)
      <float[32,1] w = {4, 5, 4, 5, 4, 5, 4, 5, 4, 5, 4, 5, 4, 5, 4, 5, 4, 5, 4, 5, 4, 5, 4, 5, 4, 5, 4, 5, 4, 5, 4,
         5}> {
      [first] p = MatMul (x, w)
      y = com.microsoft.Gelu (p)
    }
inputs:
  x: {fill: 1}
expect:
  y: [144]
backends:
  - ort-quantize: {mode: nbits, block_size: 16, algo_config: {name: RTN}}
bugs:
  - introduced: 1.23.0
    symptom: {kind: value, got: {y: [32]}}
