title: OptionalGetElement of a plain tensor is given no type
source: https://github.com/onnx/onnx/pull/4905
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2] x) => (float[2] y) {
      inner = OptionalGetElement (x)
      y = Neg (inner)
    }
inputs:
  x: [1, 2]
expect:
  y: [-1, -2]
backends:
  - onnx-infer: {check_type: true}
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.0
    symptom: {kind: error, stage: analyse, message: 'op_type:Neg.*Input 0 expected to have type'}
