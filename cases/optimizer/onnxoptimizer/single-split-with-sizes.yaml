title: Removing a one-output Split asserts when it has a sizes input
source: https://github.com/onnx/optimizer/pull/129
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (float[2] y) <int64[1] n = {2}> {
      t = Split (x, n)
      y = Neg (t)
    }
inputs:
  x: [1, 2]
expect:
  y: [-1, -2]
backends:
  - onnxoptimizer: {passes: [eliminate_nop_split]}
bugs:
  - introduced: 0.3.8
    fixed: 0.3.11
    symptom:
      kind: error
      stage: optimize
      message: 'input: Assertion `inputs_\.size\(\) == 1`'
