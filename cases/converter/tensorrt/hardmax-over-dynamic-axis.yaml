title: Hardmax over a dynamic axis hits an internal assertion in the builder
source: https://github.com/onnx/onnx-tensorrt/blob/96e7811/docs/operators.md
tags: [dynamic-shape, not-a-bug]
notes: >-
  A stated limit: the parser's table of operators says that Hardmax's axis must have a size that is known at build time.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[n,3] x) => (float[n,3] y) {
      y = Hardmax <axis = 0> (x)
    }
dims:
  n: [1, 4, 8]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: build
      message: 'Assertion depthInterval\.isSingleInt64\(\) failed'
