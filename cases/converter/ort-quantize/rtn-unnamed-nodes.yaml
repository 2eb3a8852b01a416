title: Round-to-nearest quantization loses nodes that have no name
notes: >-
  No report was found. Names are optional, but its topological sort keeps one node for each name. Each unnamed MatMul
  becomes `_Q4`. The Gelu keeps rtn-domain-not-imported away. bias-gelu-drops-tanh is in the optimizer for transformers.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21, "com.microsoft" : 1]>
    g (float[1,32] x) => (float[1,1] y)
      <float[32,1] w = {-1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1,
         -1, 2, 2, 1},
       float[32,1] v = {-1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1, -1, 2, 2, 1,
         -1, 2, 2, 1}> {
      a = MatMul (x, w)
      b = MatMul (x, v)
      c = Add (a, b)
      y = com.microsoft.Gelu (c)
    }
inputs:
  x: {fill: 1}
expect:
  y: [64]
backends:
  - ort-quantize: {mode: nbits, block_size: 16, algo_config: {name: RTN}}
bugs:
  - introduced: 1.23.0
    symptom:
      kind: invalid-model
      stage: check
      message: 'Nodes in \S* graph must be topologically sorted, however input ''\S*'' of node:'
