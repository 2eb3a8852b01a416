title: A mask that is true everywhere is folded to one element, and the Where that reads it loses its shape
notes: >-
  Met by Speech2Text from the dynamo exporter, in the mask of the decoder's cross-attention. The fault of
  where-constant-condition-broadcast is in the operator's own rewrite, and is mended; this one is in the pass
  FoldUniformMask, which puts a constant of one element in place of the condition.
tags: [architecture, dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[T,2] scores) => (float[T,2] y)
    <int64 zero = {0}, int64 one = {1}, int64[1] down = {1}, float seen = {0}, float hidden = {-100}> {
      shape = Shape (scores)
      length = Gather (shape, zero)
      places = Range (zero, length, one)
      queries = Unsqueeze (places, down)
      always = GreaterOrEqual (queries, zero)
      mask = Expand (always, shape)
      bias = Where (mask, seen, hidden)
      y = Add (scores, bias)
    }
inputs:
  scores: {shape: [3, 2], data: [-2, 1, 4, 0, 3, -1]}
expect:
  y: {shape: [3, 2], data: [-2, 1, 4, 0, 3, -1]}
backends: [tract]
bugs:
  - introduced: 0.23.0
    symptom:
      kind: error
      stage: declutter
      message: Trying to substitute a T,2,F32 by 1,1,F32
