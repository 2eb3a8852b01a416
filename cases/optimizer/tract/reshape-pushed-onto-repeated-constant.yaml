title: A Reshape that merges a symbolic batch is moved onto a constant that has not been repeated for the batch yet
notes: >-
  SigLIP meets it in its pooling head, which repeats one learned query for each image. reshape-pushed-onto-scalar-operand
  has a like message, for a scalar and fixed sizes, and its fix leaves this one.
tags: [architecture, dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[batch,1] x) => (float[1,?,2] y)
      <int64[1] one = {1}, float[1,1,2] query = {1, 2}, float[2,4] w = {1, 2, 3, 4, 0, 1, 0, 1},
       float[4] bias = {10, 20, 30, 40}, int64[3] heads = {1, -1, 2}> {
      size = Shape <end = 1> (x)
      repeats = Concat <axis = 0> (one, size, one)
      queries = Tile (query, repeats)
      projected = MatMul (queries, w)
      biased = Add (projected, bias)
      y = Reshape (biased, heads)
    }
inputs:
  x: {shape: [2, 1], data: [0, 0]}
expect:
  y: {shape: [1, 4, 2], data: [11, 24, 33, 46, 11, 24, 33, 46]}
backends: [tract]
bugs:
  - introduced: 0.21.13
    symptom:
      kind: error
      stage: declutter
      message: Incompatible reshape for shape \[[\d, ]*\] and Reshape\([\d, ]*, \[\S*,[\d, ]*\], \[[\d, ]*\*\S*,[\d, ]*\]\)
