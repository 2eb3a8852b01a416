title: ReverseSequence does not copy a sequence whose length is 0
source:
  - https://github.com/microsoft/onnxruntime/issues/28490
  - https://github.com/microsoft/onnxruntime/pull/28759
notes: The answer varies, since that sequence's part of the output is never written.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 10]>
    g (float[2,2] x, int64[2] l) => (float[2,2] y) {
      y = ReverseSequence (x, l)
    }
inputs:
  x: [1, 2, 3, 4]
  l: [0, 2]
expect:
  y: [1, 4, 3, 2]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.28.0
    symptom: {kind: value, got: varies, where: {y: [1, 0, 1, 0]}}
