title: A Pad on a Conv's weight is fused as if it padded the data, and the weight is left dangling
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,4] x, float[1,1,1] w) => (float[1,1,3] y) <int64[6] p = {0,0,1,0,0,0}> {
      t = Pad (w, p)
      y = Conv <pads = [0,0]> (x, t)
    }
inputs:
  x: [1, 2, 3, 4]
  w: [2]
expect:
  y: [4, 6, 8]
backends: [onnxruntime]
bugs:
  - introduced: 1.17.0
    symptom:
      kind: error
      stage: build
      message: 'Node input ''t'' is not a graph input, initializer, or output of a previous node'
