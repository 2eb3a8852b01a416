title: Quantizing embeddings to int4 also takes a table of integers, and gives it scales of int64
notes: >-
  No report was found. A constant table of positions or buckets is such a table.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (float[1,16] x, int64[1] ids) => (float[1,1] y, int64[1,2] z)
      <float[16,1] w = {-1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1}, int64[2,2] table = {1, 2, 3, 4}> {
      y = MatMul (x, w)
      z = Gather (table, ids)
    }
inputs:
  x: {fill: 1}
  ids: [1]
expect:
  y: [16]
  z: [3, 4]
backends:
  - ort-quantize: {mode: nbits, block_size: 16, op_types_to_quantize: [MatMul, Gather]}
bugs:
  - first_seen: 1.32.0
    symptom:
      kind: error
      stage: run
      message: 'This is an invalid model\. Type Error: Type ''tensor\(int64\)'' of input parameter \(table_scales\) of
        operator'
