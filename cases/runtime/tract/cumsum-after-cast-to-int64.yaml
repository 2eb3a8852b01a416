title: A CumSum of a tensor that was cast to int64 fails, since tract holds it as symbolic sizes
notes: >-
  Met by MPNet from the dynamo exporter, which numbers its positions with `cumsum` of a mask.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (int32[1,3] mask) => (float[1,3] y) <int64 axis = {1}> {
      wide = Cast <to = 7> (mask)
      positions = CumSum (wide, axis)
      y = Cast <to = 1> (positions)
    }
inputs:
  mask: {shape: [1, 3], data: [1, 1, 0]}
backends: [tract]
bugs:
  - introduced: 0.23.9
    symptom:
      kind: error
      stage: run
      message: TDim is not a number
