title: Two Flattens of one tensor become Reshapes whose shapes have one name, and the first shape is lost
source: https://github.com/microsoft/onnxscript/pull/2946
notes: >-
  T5, Marian and M2M100 meet this when exported with dynamo=False, which flattens their padding mask twice. The rule
  names the shape after its input, and the rewriter lets the second initializer replace the first. The fix of
  reshape-pairs-share-shape changed the names of another rule only. The source is a fix that has not been released.
tags: [architecture]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,2] x) => (float[2,2] y, float[2,2] z) {
      a = Flatten <axis = 2> (x)
      b = Flatten <axis = 2> (x)
      y = Neg (a)
      z = Relu (b)
    }
inputs:
  x: [1, -2, 3, -4]
expect:
  y: [-1, 2, -3, 4]
  z: [1, 0, 3, 0]
backends: [onnxscript]
bugs:
  - introduced: 0.6.0
    symptom:
      kind: invalid-model
      stage: check
      message: 'topologically sorted, however input ''x/shape\w*'''
