title: Quantizing a weight that two MatMuls share to int4 QDQ defines one value twice
notes: >-
  No report was found. Layers that share their weights meet it. Each MatMul gets a DequantizeLinear, whose output is
  named after the weight.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (float[1,16] x, float[1,16] u) => (float[1,1] y)
      <float[16,1] w = {-1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1}> {
      a = MatMul (x, w)
      b = MatMul (u, w)
      y = Add (a, b)
    }
inputs:
  x: {fill: 1}
  u: {fill: 1}
expect:
  y: [32]
backends:
  - ort-quantize: {mode: nbits, block_size: 16, quant_format: QDQ}
bugs:
  - first_seen: 1.32.0
    symptom:
      kind: invalid-model
      stage: check
      message: Graph must be in single static assignment \(SSA\) form, however 'w_DQ_Q4_output' has been used as output
