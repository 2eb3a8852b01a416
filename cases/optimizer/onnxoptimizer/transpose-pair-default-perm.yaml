title: Cancelling two Transposes with no perm asserts when they read one of several graph inputs
notes: >-
  Hunted from optimizer/tract/u8-requantize-lookup-table. No report was found.
tags: [hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2] x, float[1,2] z) => (float[1,2] y) {
      a = Transpose (x)
      b = Transpose (a)
      y = Add (b, z)
    }
inputs:
  x: [1, 2]
  z: [10, 20]
expect:
  y: [11, 22]
backends:
  - onnxoptimizer: {passes: [fuse_consecutive_transposes]}
  - onnxsim
bugs:
  - target: onnxoptimizer
    symptom:
      kind: error
      stage: optimize
      message: 'tryReplacingAllUsesWith: Assertion `oldNode->outputs'
  - target: onnxsim
    symptom:
      kind: error
      stage: optimize
      message: 'tryReplacingAllUsesWith: Assertion `oldNode->outputs'
