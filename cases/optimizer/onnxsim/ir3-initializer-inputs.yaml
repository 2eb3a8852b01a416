title: Initializers are removed from the inputs of an IR 3 model, where they are required
source: https://github.com/onnxsim/onnxsim/commit/53d0b24
model:
  onnx: |
    <ir_version: 3, opset_import: ["" : 8]>
    g (float[2] x, float[2] k) => (float[2] y) <float[2] k = {3, 4}> {
      y = Add (x, k)
    }
inputs:
  x: [1, 2]
expect:
  y: [4, 6]
backends: [onnxsim]
bugs:
  - introduced: 0.4.26
    fixed: 0.4.34
    symptom:
      kind: error
      stage: optimize
      message: 'k in initializer but not in graph input'
