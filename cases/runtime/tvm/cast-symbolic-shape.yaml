title: Cast of a shape with a symbolic size fails to import
source: https://github.com/apache/tvm/issues/17671
notes: >-
  A shape of known sizes is cast. The importer of 0.27.0 turns the others into tensors first.
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[n,2] x) => (float[2] y) {
      s = Shape (x)
      y = Cast <to = 1> (s)
    }
calls:
  - inputs:
      x: {shape: [1, 2], data: [1, 2]}
    expect:
      y: [1, 2]
  - inputs:
      x: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
    expect:
      y: [3, 2]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: error, stage: convert, message: '(?s)relax\.astype.*to be a [Tt]ensor'}
