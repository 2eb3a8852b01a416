title: A Constant given by value_int is read as if it had a value tensor
source: https://github.com/onnx/optimizer/pull/181
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int64[2] x) => (int64[2] y) {
      k = Constant <value_int = 3> ()
      y = Add (x, k)
    }
inputs:
  x: [1, 2]
expect:
  y: [4, 5]
backends:
  - onnxoptimizer: {passes: [extract_constant_to_initializer]}
  - onnxsim
bugs:
  - target: onnxoptimizer
    fixed: 0.4.2
    symptom:
      kind: error
      stage: optimize
      message: 'required undefined attribute ''value'''
  - target: onnxsim
    introduced: 0.4.1
    last_seen: 0.5.0
    fixed: 0.6.2
    symptom:
      kind: error
      stage: optimize
      message: 'required undefined attribute ''value'''
