title: A mask of length P+1 cannot be combined with a tensor of length P+S
source: https://github.com/sonos/tract/issues/2343
notes: >-
  Intended: tract does not infer that S is 1. The report, which is open, asks for that as a feature.
tags: [dynamic-shape, not-a-bug]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,P] past, float[1,S] fresh, float[1,"P + 1"] mask) => (float[1,"P + 1"] y)
    <float[1,"P + 1"] masked>
    {
      whole = Concat <axis = 1> (past, fresh)
      masked = Add(whole, mask)
      y = Relu(masked)
    }
inputs:
  past: {shape: [1, 3], data: [-2.75, -1, 0.75]}
  fresh: {shape: [1, 1], data: [1]}
  mask: {shape: [1, 4], data: [1, 2, 3, 4]}
expect:
  y: {shape: [1, 4], data: [0, 1, 3.75, 5]}
backends: [tract]
bugs:
  - introduced: 0.21.6
    symptom:
      kind: error
      stage: analyse
      message: 'Impossible to unify Add\(.*with Broadcast\('
