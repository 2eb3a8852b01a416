title: Gather fails to import when its indices come from Shape
source: https://github.com/apache/tvm/issues/20176
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[4] table, float[n] x) => (float[1] y) {
      s = Shape (x)
      y = Gather (table, s)
    }
calls:
  - inputs:
      table: [1, 2, 3, 4]
      x: {shape: [1], data: [2]}
    expect:
      y: [2]
  - inputs:
      table: [1, 2, 3, 4]
      x: {shape: [3], data: [2, 3, 4]}
    expect:
      y: [4]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: error, stage: convert, message: 'Shape(Type|StructInfo). object has no attribute .dtype'}
