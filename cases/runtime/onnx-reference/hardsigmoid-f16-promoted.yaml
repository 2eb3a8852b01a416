title: HardSigmoid of float16 is computed to float32 and then rejected
source: https://github.com/onnx/onnx/pull/7168
notes: >-
  It needs numpy 2, which releases from 1.16.2 are installed with.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float16[2] x) => (float16[2] y) {
      y = HardSigmoid <alpha = 0.25> (x)
    }
inputs:
  x: [1, 4]
expect:
  y: [0.75, 1]
backends: [onnx-reference]
bugs:
  - introduced: 1.16.2
    fixed: 1.19.0
    symptom: {kind: error, message: 'input ''float16'' != output ''float32'''}
