title: BatchNormalization is folded into a grouped ConvTranspose along the wrong weight axis
source: https://github.com/microsoft/onnxscript/pull/2879
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,2,1] x) => (float[1,2,1] y) <float[2,1,1] w = {3, 4}, float[2] s = {2, 5}, float[2] o = {0, 0}, float[2] v = {1, 1}> {
      c = ConvTranspose <group = 2> (x, w)
      y = BatchNormalization <epsilon = 0.0> (c, s, o, o, v)
    }
inputs:
  x: [1, 2]
expect:
  y: [6, 40]
backends: [onnxscript]
bugs:
  - introduced: 0.5.0
    fixed: 0.7.0
    symptom:
      kind: invalid-model
      stage: check
      message: 'ConvTranspose.*dimension 1: \(4\) vs \(2\)'
