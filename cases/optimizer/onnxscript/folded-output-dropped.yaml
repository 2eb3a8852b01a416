title: A folded constant that is a graph output is deleted once its last reader is folded
source:
  - https://github.com/microsoft/onnxscript/issues/2728
  - https://github.com/microsoft/onnxscript/pull/2732
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2] x) => (float[2] y, float[2] z) <float[2] k = {1, 2}> {
      y = Neg (k)
      t = Abs (y)
      z = Add (x, t)
    }
inputs:
  x: [1, 2]
expect:
  y: [-1, -2]
  z: [2, 4]
backends: [onnxscript]
bugs:
  - introduced: 0.5.6
    fixed: 0.5.7
    symptom:
      kind: invalid-model
      stage: check
      message: 'Graph output ''y'' is not an output of any node'
