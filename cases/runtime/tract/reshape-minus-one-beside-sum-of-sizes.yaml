title: A Reshape cannot work out its -1 when another size is a sum of two symbols
notes: >-
  Met by GPT-2, Mistral and OPT with a cache, from the dynamo exporter: attention folds the batch into the heads of keys
  whose length is the cache's plus the new tokens'.
tags: [architecture, dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[B,2,P] past, float[B,2,S] fresh) => (float[?,?] y) <int64[1] rest = {-1}> {
      keys = Concat <axis = 2> (past, fresh)
      length = Shape <start = 2> (keys)
      shape = Concat <axis = 0> (rest, length)
      y = Reshape (keys, shape)
    }
inputs:
  past: {shape: [2, 2, 2], data: [-2, 1, 4, 0, 3, -1, 2, -2]}
  fresh: {shape: [2, 2, 1], data: [-1, 2, -2, 1]}
backends: [tract]
bugs:
  - introduced: 0.23.0
    symptom:
      kind: error
      stage: analyse
      message: Can't divide [\d, ]*\*\(\S*\)\*\(\S*\)\+[\d, ]*\*\(\S*\)\*\(\S*\) by \S*\+\S*
