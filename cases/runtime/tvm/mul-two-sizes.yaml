title: Mul of a symbolic size by another size fails to import
source: https://github.com/apache/tvm/issues/20065
notes: >-
  The importer folds the product with numpy, and then takes the symbolic result for an array. The report reaches the
  same line with Sub. The report has the encoder of Inflect-Nano-v2.
tags: [architecture, dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[n,2] x) => (float[k] y) <int64 zero = {0}, int64 one = {1}, int64[1] first = {0}> {
      s = Shape (x)
      a = Gather (s, zero)
      b = Gather (s, one)
      p = Mul (a, b)
      t = Unsqueeze (p, first)
      y = Reshape (x, t)
    }
calls:
  - inputs:
      x: {shape: [1, 2], data: [1, 2]}
    expect:
      y: {shape: [2], data: [1, 2]}
  - inputs:
      x: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
    expect:
      y: {shape: [6], data: [1, 2, 3, 4, 5, 6]}
backends: [tvm]
bugs:
  - fixed: 0.26.0
    symptom: {kind: error, stage: convert, message: 'Mul. object has no attribute .item'}
