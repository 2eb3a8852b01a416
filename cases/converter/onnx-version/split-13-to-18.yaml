title: An equal Split converted to opset 18 has neither split nor num_outputs
source: https://github.com/onnx/onnx/issues/5222
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[4] x) => (float[2] a, float[2] b) {
      a, b = Split <axis = 0> (x)
    }
inputs:
  x: [0, 1, 2, 3]
expect:
  a: [0, 1]
  b: [2, 3]
backends:
  - onnx-version: {opset: 18}
bugs:
  - first_seen: 1.13.0
    fixed: 1.17.0
    symptom:
      kind: invalid-model
      stage: check
      message: 'Neither ''split'' input nor ''num_outputs'''
