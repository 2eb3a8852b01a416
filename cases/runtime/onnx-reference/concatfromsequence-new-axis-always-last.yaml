title: ConcatFromSequence puts its new axis last, whatever the axis attribute says
source: https://github.com/onnx/onnx/pull/6369
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2] a, float[2] b) => (float[2,2] y) {
      both = SequenceConstruct (a, b)
      y = ConcatFromSequence <axis = 0, new_axis = 1> (both)
    }
inputs:
  a: [1, 2]
  b: [3, 4]
expect:
  y: [1, 2, 3, 4]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.18.0
    symptom: {kind: value, got: {y: [1, 3, 2, 4]}}
