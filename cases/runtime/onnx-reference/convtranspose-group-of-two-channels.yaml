title: A grouped ConvTranspose leaves room for one output channel in each group
source: https://github.com/onnx/onnx/pull/8446
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,4,1] x) => (float[1,4,1] y) <float[4,2,1] w = {1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0}> {
      y = ConvTranspose <group = 2> (x, w)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [1, 2, 3, 4]
backends: [onnx-reference]
bugs:
  - introduced: 1.17.0
    fixed: 1.24.0
    symptom: {kind: error, message: 'from shape \(2,1\) into shape \(1,1\)'}
